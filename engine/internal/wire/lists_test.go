package wire_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/reference"
)

// laterNames are what osrlib added after the release that the reference lists describe.
var laterNames = map[string]string{
	"command": "end_encounter remove_item remove_coins add_member remove_member",
	"event": `member_added member_removed items_removed party_reordered encounter_group_joined loot_dropped
		member_moved member_withdrew hide_attempted monster_escaped declaration_fizzled`,
	"code": `session.member.added session.member.removed session.items.removed exploration.party.reordered
		encounter.group.joined encounter.loot.dropped battle.member.moved battle.member.withdrew battle.member.retreated
		battle.hide.attempted battle.side.escaped battle.melee.fizzled battle.give.fizzled battle.action.fizzled
		magic.device.fizzled magic.potion.fizzled magic.turning.fizzled magic.cast.fizzled exploration.trap.removal_failed`,
}

// lists is osrlib's wire format, as the reference data describes it.
type lists struct {
	Commands []struct {
		Type                 string `json:"command_type"`
		Referee, Consequence bool
		Modes                []crawl.Mode
		Fields               []field
	}
	Events []struct {
		Type       string `json:"event_type"`
		Visibility event.Visibility
		Codes      []string
		Fields     []field
	}
	Rejections []struct {
		Code   string
		Params map[string]string
	}
	Ruleset []field
}

type field struct {
	Name, Type string
	Required   bool
	Default    json.RawMessage
}

func readLists(t *testing.T) (l lists) {
	for _, name := range []string{"commands", "events", "rejections"} {
		if err := json.Unmarshal(reference.Read(t, reference.Files(t, "wire/"+name+".json")[0]), &l); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	return l
}

func (l lists) names() (names []string) {
	for _, c := range l.Commands {
		names = append(names, "command "+c.Type)
	}
	for _, e := range l.Events {
		names = append(names, "event "+e.Type)
		for _, code := range e.Codes {
			names = append(names, "code "+code)
		}
	}
	for _, r := range l.Rejections {
		names = append(names, "rejection "+r.Code)
	}
	for kind, later := range laterNames {
		for name := range strings.FieldsSeq(later) {
			names = append(names, kind+" "+name)
		}
	}
	return names
}

// checkProduced looks in real events and rejections for all that a client may read.
func (l lists) checkProduced(t *testing.T, seen *tally) {
	for _, r := range l.Rejections {
		for key := range r.Params {
			if seen.produced["rejection "+r.Code] && !seen.produced["param "+r.Code+" "+key] {
				t.Errorf("%s never has the param %s", r.Code, key)
			}
		}
	}
	for _, e := range seen.events {
		var written table
		if err := json.Unmarshal(must(json.Marshal(e)), &written); err != nil {
			t.Fatal(err)
		}
		for _, listed := range l.Events {
			for _, f := range listed.Fields {
				if _, present := written[f.Name]; listed.Type == e.Head().Type && !present {
					t.Errorf("%s leaves out %s", e.Head().Code, f.Name)
				}
			}
		}
	}
}

// jsonType turns a listed type, such as "string[]|null", into a schema's name for it.
func jsonType(listed string) string {
	switch name := strings.TrimSuffix(listed, "|null"); {
	case strings.HasSuffix(name, "]"):
		return "array"
	case slices.Contains([]string{"string", "integer", "boolean"}, name):
		return name
	}
	return "" // a shape, or one of several
}

func checkFields(t *testing.T, schema *jsonschema.Schema, fields []field) {
	t.Helper()
	for _, f := range fields {
		property := schema.Properties[f.Name]
		switch want := jsonType(f.Type); {
		case property == nil:
			t.Errorf("%s has no %s", schema.Title, f.Name)
		case want != "" && property.Type != want && !slices.Contains(property.Types, want):
			t.Errorf("%s.%s is %s%s, not %s", schema.Title, f.Name, property.Type, property.Types, f.Type)
		case !f.Required && slices.Contains(schema.Required, f.Name):
			t.Errorf("%s.%s must not be required", schema.Title, f.Name)
		}
	}
}

func TestCommandsFitTheLists(t *testing.T) {
	ours := crawl.CommandTypes(must(content.Load()))
	for _, listed := range readLists(t).Commands {
		i := slices.IndexFunc(ours, func(c *crawl.CommandType) bool { return c.Name == listed.Type })
		if i < 0 {
			t.Fatalf("there is no command %s", listed.Type)
		}
		c := ours[i]
		checkFields(t, c.Schema(), listed.Fields)
		if c.Referee != listed.Referee || listed.Consequence && !c.Consequence {
			t.Errorf("%s: referee is %v and consequence is %v", c.Name, c.Referee, c.Consequence)
		}
		for _, mode := range listed.Modes {
			if !slices.Contains(c.Modes, mode) {
				t.Errorf("%s is not admitted in %s", c.Name, mode)
			}
		}
	}
}

func TestEventsFitTheLists(t *testing.T) {
	for _, listed := range readLists(t).Events {
		kind := new(event.Registry).Lookup(listed.Type)
		if kind == nil {
			t.Fatalf("there is no event %s", listed.Type)
		}
		if checkFields(t, kind.Schema(), listed.Fields); kind.Visibility != listed.Visibility {
			t.Errorf("%s is for the %s, not the %s", kind.Name, kind.Visibility, listed.Visibility)
		}
	}
}

func TestRulesetFitsTheLists(t *testing.T) {
	var ours map[string]json.RawMessage
	if err := json.Unmarshal(must(json.Marshal(catalog.DefaultRules())), &ours); err != nil {
		t.Fatal(err)
	}
	want := map[string]string{
		"failed_trap_removal_springs": "true", "back_stab_needs_both_skills": "true",
		"ability_score_method": `"3d6"`, "max_hp_at_first_level": "false",
	}
	for _, flag := range readLists(t).Ruleset {
		want[flag.Name] = string(flag.Default)
	}
	for name, value := range want {
		if got := string(ours[name]); got != value {
			t.Errorf("%s is %q by default, not %s", name, got, value)
		}
	}
}
