package promises_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

// A schema is the part of a JSON Schema that gives names.
type schema struct {
	Type                    json.RawMessage
	Enum                    []json.RawMessage
	Required                []string
	Properties, Definitions map[string]*schema
	Defs                    map[string]*schema `json:"$defs"`
	Items                   *schema
	AdditionalProperties    *schema
	AnyOf, AllOf, OneOf     []*schema
}

func (s *schema) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return nil // true and false are schemas too
	}
	type plain schema
	return json.Unmarshal(data, (*plain)(s))
}

func asSchema(value any) (s *schema) {
	err := json.Unmarshal(must(json.Marshal(value)), &s)
	return must(s, err)
}

// A direction says whether osr reads a document or writes it. A key that it
// reads must not become required, and one that it writes must not become optional.
type direction bool

const read, written direction = false, true

func (n names) addSchema(at string, s *schema, way direction) {
	if s == nil {
		return
	}
	for kind := range strings.FieldsFuncSeq(string(s.Type), func(r rune) bool { return r < 'a' || r > 'z' }) {
		n.add("%s: %s", at, kind)
	}
	for _, choice := range s.Enum {
		n.add("%s = %s", at, choice)
	}
	for key, property := range s.Properties {
		n.add("%s.%s", at, key)
		if required := slices.Contains(s.Required, key); required && way == written {
			n.add("%s.%s is always there", at, key)
		} else if !required && way == read {
			n.add("%s.%s may be left out", at, key)
		}
		n.addSchema(at+"."+key, property, way)
	}
	for _, defined := range []map[string]*schema{s.Definitions, s.Defs} {
		for name, definition := range defined {
			n.addSchema(name, definition, way)
		}
	}
	n.addSchema(at+"[]", s.Items, way)
	n.addSchema(at+".*", s.AdditionalProperties, way)
	for _, alternative := range slices.Concat(s.AnyOf, s.AllOf, s.OneOf) {
		n.addSchema(at, alternative, way)
	}
}

func tomlNames(_ *testing.T, n names) {
	editor := os.DirFS("../../editor")
	for _, name := range slices.Concat(must(fs.Glob(editor, "schemas/*.json")), must(fs.Glob(editor, "schemas/*/*.json"))) {
		n.add("%s", name)
		n.addSchema(strings.TrimSuffix(name, ".json"), asSchema(json.RawMessage(must(fs.ReadFile(editor, name)))), read)
	}
}

func commandNames(_ *testing.T, n names) {
	for _, command := range crawl.CommandTypes(must(content.Load())) {
		n.addSchema(command.Name, asSchema(command.Schema()), read)
		for _, mode := range command.Modes {
			n.add("%s serves in %s", command.Name, mode)
		}
	}
}

func eventNames(_ *testing.T, n names) {
	for _, kind := range new(event.Registry).Types() {
		n.addSchema(kind.Name, asSchema(kind.Schema()), written)
	}
	for code := range event.English() {
		n.add("code %s", code)
	}
}
