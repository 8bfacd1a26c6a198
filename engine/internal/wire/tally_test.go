package wire_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/wirecheck"
)

// A tally is what the engine has been seen to do. It checks all that it counts.
type tally struct {
	// produced holds "command TYPE" for those accepted, "event TYPE", "code CODE",
	// "rejection CODE" and "param CODE KEY".
	produced map[string]bool
	events   map[string]event.Event // one of each code
}

func newTally() *tally { return &tally{map[string]bool{}, map[string]event.Event{}} }

func (y *tally) do(t *testing.T, game *session.Session, role event.Visibility, command json.RawMessage) session.Result {
	t.Helper()
	var result session.Result
	cmd, err := game.Parse(command)
	if err == nil {
		result, err = game.DoAs(role, cmd)
	}
	if err != nil {
		t.Fatalf("%s: %v", command, err)
	}
	if wirecheck.Result(t, game, result); result.Accepted {
		y.produced["command "+crawl.TypeOf(game.Catalog(), cmd).Name] = true
	}
	for _, e := range result.Events {
		y.countEvent(t, game.EventTypes(), e)
	}
	y.countRejections(t, result.Rejections...)
	return result
}

var english = event.English()

func (y *tally) countEvent(t *testing.T, types *event.Registry, e event.Event) {
	t.Helper()
	head := e.Head()
	if y.events[head.Code] == nil {
		y.events[head.Code] = e
		checkRoundTrip(t, types, e)
		checkNoGap(t, head.Code, func(m event.Messages) string { return m.Format(e, nil) })
	}
	y.produced["event "+head.Type], y.produced["code "+head.Code] = true, true
}

func (y *tally) countRejections(t *testing.T, rejections ...*event.Rejection) {
	t.Helper()
	for _, r := range rejections {
		y.produced["rejection "+r.Code] = true
		for key := range r.Params {
			y.produced["param "+r.Code+" "+key] = true
		}
		for key := range r.Lists {
			y.produced["param "+r.Code+" "+key] = true
		}
		checkNoGap(t, "refused."+r.Code, func(m event.Messages) string { return m.Refusal(r, nil) })
	}
}

func checkRoundTrip(t *testing.T, types *event.Registry, e event.Event) {
	t.Helper()
	written := must(json.Marshal(e))
	read, err := types.Parse(written)
	if again := must(json.Marshal(read)); err != nil || !bytes.Equal(again, written) {
		t.Errorf("%s\nis read back as %s, %v", written, again, err)
	}
}

var placeholder = regexp.MustCompile(`\{\w+\}|\[[^\]]*\]`)

// checkNoGap fails if a message needs a field that is empty, and so has a hole in it.
func checkNoGap(t *testing.T, key string, word func(event.Messages) string) {
	t.Helper()
	for _, part := range placeholder.FindAllString(english[key], -1) {
		if !strings.HasPrefix(part, "[") && word(event.Messages{key: part}) == "" {
			t.Errorf("%s has nothing for %s: %q", key, part, word(english))
		}
	}
}
