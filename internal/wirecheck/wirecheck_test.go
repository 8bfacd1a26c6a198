package wirecheck_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/wirecheck"
)

type report struct{ strings.Builder }

func (*report) Helper()                             {}
func (r *report) Errorf(format string, args ...any) { fmt.Fprintf(r, format, args...) }

func TestFaultsAreReported(t *testing.T) {
	death := func(kind, code string, visibility event.Visibility) event.Event {
		return &event.Death{Header: event.Header{Type: kind, Code: code, Visibility: visibility}, TargetID: "orc"}
	}
	for want, e := range map[string]event.Event{
		"":                        death("death", "combat.death.died", event.Player),
		"there is no schema":      death("demise", "combat.death.died", event.Player),
		"does not fit its schema": death("death", "combat.death.died", "nobody"),
		"has no message":          death("death", "combat.death.feigned", event.Player),
	} {
		var got report
		if wirecheck.Events(&got, e); !strings.Contains(got.String(), want) || want == "" && got.Len() > 0 {
			t.Errorf("%+v: got %q, want %q", e, got.String(), want)
		}
	}
	var got report
	if wirecheck.Rejections(&got, event.Reject("no.such.code")); !strings.Contains(got.String(), "has no message") {
		t.Errorf("a rejection with no message: got %q", got.String())
	}
}
