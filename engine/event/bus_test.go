package event_test

import (
	"strings"
	"testing"

	"github.com/osr/osr/engine/event"
)

// audience notes what each of its subscribers hears, as "KEY:TEXT".
type audience struct {
	event.Bus
	heard []string
}

func (a *audience) add(t *testing.T, key string, react func(text string)) {
	t.Helper()
	err := event.On(&a.Bus, key, func(e *event.Narrated) {
		if a.heard = append(a.heard, key+":"+e.Text); react != nil {
			react(e.Text)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func (a *audience) expect(t *testing.T, want string) {
	t.Helper()
	if got := strings.Join(a.heard, " "); got != want {
		t.Errorf("heard %s, want %s", got, want)
	}
}

func line(text string) event.Event { return &event.Narrated{Text: text} }

func TestAllHearTheSameOrder(t *testing.T) {
	var a audience
	a.add(t, "z", func(text string) {
		if text == "1" {
			a.Publish(line("echo"))
		}
	})
	a.add(t, "a", nil)
	a.Publish(line("1"), &event.Death{}, line("2"))
	a.expect(t, "z:1 a:1 z:2 a:2 z:echo a:echo")
}

func TestSubscriptionsChangeFromTheNextEvent(t *testing.T) {
	var a audience
	a.add(t, "host", func(text string) {
		if text == "1" {
			a.Unsubscribe("early")
			a.add(t, "late", nil)
		}
	})
	a.add(t, "early", nil)
	a.Publish(line("1"), line("2"))
	a.expect(t, "host:1 early:1 host:2 late:2")
}

func TestAKeyIsTakenOnce(t *testing.T) {
	var a audience
	a.add(t, "log", nil)
	if err := a.Subscribe("log", func(event.Event) { t.Error("the second subscriber was added") }); err == nil {
		t.Error("the key was given twice")
	}
	a.Publish(line("1"))
	a.expect(t, "log:1")
}

func TestABusOutlivesAPanic(t *testing.T) {
	var a audience
	a.add(t, "frail", func(text string) {
		if text == "boo" {
			panic(text)
		}
	})
	func() {
		defer func() { _ = recover() }()
		a.Publish(line("boo"), line("lost"))
	}()
	a.Publish(line("1"))
	a.expect(t, "frail:boo frail:1")
}
