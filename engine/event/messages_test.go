package event_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/event"
)

func TestMessagesAndCodesMatch(t *testing.T) {
	field, unclaimed := regexp.MustCompile(`\{(\w+)[^}]*\}`), event.English()
	for _, kind := range new(event.Registry).Types() {
		properties := kind.Schema().Properties
		for _, code := range kind.Codes {
			if unclaimed[code] == "" {
				t.Errorf("%s has no message", code)
			}
			for _, match := range field.FindAllStringSubmatch(unclaimed[code], -1) {
				if properties[match[1]] == nil && match[1] != "strangers" && (match[1] != "goods" || properties["coins"] == nil) {
					t.Errorf("the message for %s names %s, which %s lacks", code, match[0], kind.Name)
				}
			}
			delete(unclaimed, code)
		}
	}
	for key := range unclaimed {
		if !strings.HasPrefix(key, "word.") && !strings.HasPrefix(key, "refused.") && !strings.HasPrefix(key, "told.") {
			t.Errorf("no event has the code %s", key)
		}
	}
}

func TestTemplates(t *testing.T) {
	e := &event.Custom{Header: event.Header{Code: "test.line"}, Fields: json.RawMessage(`{
		"who": "orc-1", "text": "orc-1 {who} [x]", "none": null, "zero": 0, "yes": true, "no": false, "modifier": 2, "stance": "hostile",
		"rolls": [3, 3], "ids": ["t", "t", "rope"], "item_names": {"t": "Torch"}, "coins": {"gp": 2, "cp": 5}}`)}
	namer := func(_, id string) string { return map[string]string{"orc-1": "Grub"}[id] }
	for template, want := range map[string]string{
		"{who} waits.":                                  "Grub waits.",
		"{text}":                                        "orc-1 {who} [x]",
		"a[ {none}][ {zero}][ {no}][ {lack}]":           "a",
		"a[ b{yes}] {zero}":                             "a b 0",
		"{yes}, {no}":                                   "true, false",
		"[{none}|{who}|nobody], [{zero}|none]":          "Grub, none",
		"d20{modifier}":                                 "d20+2",
		"They {stance}.":                                "They look ready to attack.",
		"{rolls}; {ids}; {coins}":                       "3, 3; 2 torches and a rope; 2 gp, 5 cp",
		"{ids:The} {ids:is/are} lost.":                  "The torches and the rope are lost.",
		"[{who=elf}no|{who=orc-1}yes], {modifier:time}": "yes, 2 rounds",
	} {
		messages := event.English()
		messages["test.line"] = template
		if got := messages.Format(e, namer); got != want {
			t.Errorf("%s: got %q, want %q", template, got, want)
		}
	}
}

func TestAReplacedMessageIsNotShared(t *testing.T) {
	death := &event.Death{Header: event.Header{Code: "combat.death.died"}, TargetID: "Hild"}
	own := event.English()
	own["combat.death.died"] = "{target_id} est morte."
	if got := own.Format(death, nil); got != "Hild est morte." {
		t.Errorf("replaced: got %q", got)
	}
	if got := event.English().Format(death, nil); got != "Hild dies." {
		t.Errorf("built in: got %q", got)
	}
}

// Whatever its fields hold, an event has something to say.
func TestNoMessageIsAllOptional(t *testing.T) {
	messages := event.English()
	for code, template := range messages {
		if messages.Format(&event.Custom{Header: event.Header{Code: code}}, nil) == "" && strings.Contains(template, "[") {
			t.Errorf("%s can be empty: %s", code, template)
		}
	}
}

func TestAStoryTellsADeathOnce(t *testing.T) {
	asleep, died := &event.ConditionGained{TargetID: "orc", Condition: "asleep"}, &event.Death{TargetID: "hild"}
	got := event.Story([]event.Event{&event.ConditionGained{TargetID: "hild", Condition: "dead"}, died, asleep, died, asleep})
	if want := []event.Event{died, asleep, died, asleep}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRejections(t *testing.T) {
	roster := event.Reject("battle.declaration.roster_mismatch").WithInt("round", 2)
	roster.Lists = map[string][]string{"expected": {"hild", "osric"}, "declared": nil}
	for want, r := range map[string]*event.Rejection{
		"Give exactly one action for each of: hild and osric.": roster,
		"The tide is in.": event.Reject("sea.tide.high").With("reason", "The tide is in."),
		"sea.tide.high":   event.Reject("sea.tide.high"),
	} {
		if r.Error() != want {
			t.Errorf("got %q, want %q", r, want)
		}
	}
	const want = `{"code":"battle.declaration.roster_mismatch","params":{"declared":[],"expected":["hild","osric"],"round":2}}`
	if got, err := json.Marshal(roster); string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}
