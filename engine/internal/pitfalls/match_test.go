package pitfalls_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
)

// The ids that a game hands out, in order.
const (
	ann, bo, cy      = "character-0001", "character-0002", "character-0003"
	foe1, foe2, foe3 = "monster-0001", "monster-0002", "monster-0003"
	foes, others     = "group-0001", "group-0002"
	rival            = "npc-0001"
	item1, item2     = "magic-item-0001", "magic-item-0002"
)

// Patterns call those ids by the names of their constants.
var shorten = strings.NewReplacer(
	ann, "ann", bo, "bo", cy, "cy", foe1, "foe1", foe2, "foe2", foe3, "foe3",
	foes, "foes", others, "others", rival, "rival", item1, "item1", item2, "item2", `"`, "",
)

// A record is the fields of an event, or the code and params of a rejection.
type record map[string]string

func records[T any](t *testing.T, values []T) (all []record) {
	t.Helper()
	for _, value := range values {
		var fields, params map[string]json.RawMessage
		must(t, json.Unmarshal([]byte(toJSON(t, value)), &fields))
		if fields["params"] != nil {
			must(t, json.Unmarshal(fields["params"], &params))
			maps.Copy(fields, params)
		}
		r := record{}
		for key, field := range fields {
			r[key] = shorten.Replace(string(field))
		}
		all = append(all, r)
	}
	return all
}

func toJSON[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	must(t, err)
	return string(data)
}

// matches tests a pattern: a code or an event type, then fields, as in
// "combat.attack.hit; attacker_id=ann; modifier=2".
func (r record) matches(pattern string) bool {
	parts := strings.Split(pattern, "; ")
	return (r["code"] == parts[0] || r["event_type"] == parts[0]) && !slices.ContainsFunc(parts[1:], func(field string) bool {
		key, value, _ := strings.Cut(field, "=")
		return r[key] != value
	})
}

func (r record) String() string {
	line := r["code"]
	for _, key := range slices.Sorted(maps.Keys(r)) {
		if key != "code" && key != "event_type" && key != "visibility" {
			line += "; " + key + "=" + r[key]
		}
	}
	return "\n" + line
}

// saw checks that the latest step had events that match the patterns, in that order.
func (g *game) saw(patterns ...string) *game {
	g.t.Helper()
	all := records(g.t, g.events)
	for _, r := range all {
		if len(patterns) > 0 && r.matches(patterns[0]) {
			patterns = patterns[1:]
		}
	}
	if len(patterns) > 0 {
		g.t.Fatalf("%q is missing or out of order in %v", patterns[0], all)
	}
	return g
}

// matching returns the events of the latest step that match a pattern.
func (g *game) matching(pattern string) []record {
	g.t.Helper()
	name, _, _ := strings.Cut(pattern, "; ")
	if _, isCode := g.Catalog().Messages()[name]; !isCode && g.EventTypes().Lookup(name) == nil {
		g.t.Fatalf("no event has the code or type %q", name)
	}
	return slices.DeleteFunc(records(g.t, g.events), func(r record) bool { return !r.matches(pattern) })
}

func (g *game) times(want int, pattern string) *game {
	g.t.Helper()
	if got := len(g.matching(pattern)); got != want {
		g.t.Fatalf("got %d of %q, want %d, in %v", got, pattern, want, records(g.t, g.events))
	}
	return g
}

func (g *game) never(patterns ...string) *game {
	g.t.Helper()
	for _, pattern := range patterns {
		g.times(0, pattern)
	}
	return g
}

// reads checks that some event of the latest step is worded with that text.
func (g *game) reads(text string) *game {
	g.t.Helper()
	var story string
	for _, e := range g.events {
		story += g.Describe(e) + "\n"
	}
	if !strings.Contains(story, text) {
		g.t.Errorf("%q is not in:\n%s", text, story)
	}
	return g
}
