package event_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/shape"
)

func TestParseRefusesWhatIsMalformed(t *testing.T) {
	const blow = `{"event_type": "damage_dealt", "target_id": "orc", `
	for text, want := range map[string]string{
		``:                                      "not an event",
		`null`:                                  "not an event",
		`[]`:                                    "not an event",
		`{"event_type": "death"`:                "not an event",
		`{"code": "x.y"}`:                       "event_type",
		`{"event_type": 7}`:                     "event_type",
		blow + `"rolls": [1]}`:                  "amount",
		blow + `"amount": "a lot"}`:             "amount",
		blow + `"amount": 1.5}`:                 "amount",
		blow + `"amount": 1, "rolls": ["six"]}`: "rolls",
		blow + `"amount": 1, "visibility": "nobody"}`:                  "visibility",
		blow + `"amount": 1, "code": "combat.death.died"}`:             "is not one of combat.damage.dealt",
		`{"event_type": "morale_checked", "subject": "a", "score": 7}`: "is not one of combat.morale.broke",
	} {
		if e, err := event.Parse([]byte(text)); e != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, %v; want an error about %s", text, e, err, want)
		}
	}
}

func TestParseSkipsWhatItDoesNotKnow(t *testing.T) {
	if e, err := event.Parse([]byte(`{"event_type": "omen", "code": 7, "visibility": "seer"}`)); e != nil || err != nil {
		t.Errorf("an unknown type: got %v, %v", e, err)
	}
	e, err := event.Parse([]byte(`{"event_type": "damage_dealt", "target_id": "orc", "amount": 3, "flourish": {}}`))
	if blow, ok := e.(*event.DamageDealt); !ok || blow.Amount != 3 || blow.Visibility != event.Player {
		t.Errorf("an unknown field: got %+v, %v", e, err)
	}
}

func TestBuiltInTypesAreWellFormed(t *testing.T) {
	names, owners := map[string]bool{}, map[string]string{}
	for _, kind := range new(event.Registry).Types() {
		if names[kind.Name] || len(kind.Codes) == 0 || kind.DefaultCode != "" && !slices.Contains(kind.Codes, kind.DefaultCode) {
			t.Errorf("%s is declared twice, or with wrong codes: %+v", kind.Name, kind)
		}
		names[kind.Name] = true
		for _, code := range kind.Codes {
			if !shape.IsCode(code) || owners[code] != "" {
				t.Errorf("%s: %q is malformed, or belongs to %q", kind.Name, code, owners[code])
			}
			owners[code] = kind.Name
		}
		if _, err := kind.Schema().Resolve(&jsonschema.ResolveOptions{ValidateDefaults: true}); err != nil {
			t.Errorf("%s: %v", kind.Name, err)
		}
	}
}

func TestStampKeepsAGivenVisibility(t *testing.T) {
	blow := &event.DamageDealt{Header: event.Header{Visibility: event.Referee}}
	want := event.Header{Type: "damage_dealt", Code: "combat.damage.dealt", Visibility: event.Referee}
	if err := event.Stamp(blow); err != nil || blow.Header != want {
		t.Errorf("got %+v, %v", blow.Header, err)
	}
}

func TestAddRefusesUnsoundTypes(t *testing.T) {
	for want, kind := range map[string]*event.Type{
		"needs a name":      {Codes: []string{"a.b"}, Visibility: event.Player},
		"at least one code": {Name: "omen", Visibility: event.Player},
		"is taken":          {Name: "death", Codes: []string{"a.b"}, Visibility: event.Player},
		"visibility":        {Name: "omen", Codes: []string{"a.b"}},
		"joined by dots":    {Name: "omen", Codes: []string{"Ill Omen"}, Visibility: event.Player},
		"default code":      {Name: "omen", Codes: []string{"a.b"}, DefaultCode: "a.c", Visibility: event.Player},
	} {
		var registry event.Registry
		if err := registry.Add(kind); err == nil || !strings.Contains(err.Error(), want) || registry.Lookup("omen") != nil {
			t.Errorf("%+v: got %v, want %s", kind, err, want)
		}
	}
}

func TestDeclaredTypesParseAsCustomEvents(t *testing.T) {
	var registry event.Registry
	err := registry.Add(&event.Type{
		Name: "tide", Codes: []string{"sea.tide.rose"}, DefaultCode: "sea.tide.rose", Visibility: event.Player,
		Fields: &jsonschema.Schema{Required: []string{"feet"}, Properties: map[string]*jsonschema.Schema{"feet": {Type: "integer"}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	e, err := registry.Parse([]byte(`{"feet": 3, "event_type": "tide"}`))
	written, _ := json.Marshal(e)
	if want := `{"event_type":"tide","code":"sea.tide.rose","visibility":"player","feet":3}`; err != nil || string(written) != want {
		t.Errorf("got %s, %v; want %s", written, err, want)
	}
	for _, malformed := range []string{`{"event_type": "tide"}`, `{"event_type": "tide", "feet": "deep"}`} {
		if _, err := registry.Parse([]byte(malformed)); err == nil || !strings.Contains(err.Error(), "feet") {
			t.Errorf("%s: got %v", malformed, err)
		}
	}
	if e, _ := event.Parse(written); e != nil {
		t.Error("one registry's type is known to another")
	}
}

func TestMoraleSchema(t *testing.T) {
	schema := event.TypeOf(&event.MoraleChecked{}).Schema()
	got := map[string]string{}
	for name, property := range schema.Properties {
		got[name] = strings.TrimSpace(fmt.Sprintf("%s%s %s", property.Type, strings.Join(property.Types, "|"), property.Default))
	}
	want := map[string]string{
		"event_type": "string", "code": "string", "visibility": `string "referee"`, "subject": "string",
		"score": "integer", "roll": "integer|null", "modifier": "integer", "held": "boolean|null",
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	const head = `{"event_type": "morale_checked", "subject": "goblins", `
	for text, valid := range map[string]bool{
		head + `"code": "combat.morale.held", "score": 8, "roll": 6, "held": true}`:       true,
		head + `"code": "combat.morale.exempt", "score": 12, "roll": null, "held": null}`: true,
		head + `"code": "combat.morale.broke", "score": 8}`:                               true,
		head + `"code": "combat.morale.broke"}`:                                           false,
		head + `"score": 8}`:                                                              false,
		head + `"code": "combat.morale.wavered", "score": 8}`:                             false,
		head + `"code": "combat.morale.held", "score": 8, "held": "yes"}`:                 false,
	} {
		var instance any
		if err := json.Unmarshal([]byte(text), &instance); err != nil {
			t.Fatal(err)
		}
		_, unparsed := event.Parse([]byte(text))
		if unfit := resolved.Validate(instance); unfit == nil != valid || unparsed == nil != valid {
			t.Errorf("%s: the schema says %v, and Parse says %v", text, unfit, unparsed)
		}
	}
}
