package editor

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/pack/shape"
)

// draft is the newest that TOML editors read.
const draft = "http://json-schema.org/draft-07/schema#"

const unset = "Unset"

// A schemaWriter gathers the definitions that one schema needs. Each schema
// stands alone, since editors differ on references between files.
type schemaWriter struct {
	*format
	definitions map[string]*jsonschema.Schema
}

// schema describes a file that holds a value of that form. No key is required,
// because an entry may inherit it.
func (f *format) schema(title string, root form) ([]byte, error) {
	w := schemaWriter{f, map[string]*jsonschema.Schema{unset: {
		Description: `false removes a key, and "$name" stands for a param.`,
		AnyOf:       []*jsonschema.Schema{{Enum: []any{false}}, {Type: "string", Pattern: `^\$[a-z0-9_]+$`}},
	}}}
	body, err := json.Marshal(w.schemaOf(root))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer // a definition to a line keeps the file small and its changes legible
	fmt.Fprintf(&out, "{\n\"$schema\": %q,\n\"title\": %q,\n\"allOf\": [%s],\n\"definitions\": {", draft, title, body)
	separator := "\n"
	for _, name := range slices.Sorted(maps.Keys(w.definitions)) {
		definition, err := json.Marshal(w.definitions[name])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&out, "%s%q: %s", separator, name, definition)
		separator = ",\n"
	}
	out.WriteString("\n}\n}\n")
	return out.Bytes(), nil
}

func reference(name string) *jsonschema.Schema {
	return &jsonschema.Schema{Ref: "#/definitions/" + name}
}

// schemaOf returns nil for what only Lua can write.
func (w schemaWriter) schemaOf(f form) *jsonschema.Schema {
	switch f.kind {
	case anything:
		return &jsonschema.Schema{}
	case boolean:
		return &jsonschema.Schema{Type: "boolean"}
	case integer:
		return &jsonschema.Schema{Type: "integer"}
	case number:
		return &jsonschema.Schema{Type: "number"}
	case text:
		if f.choices != nil {
			return &jsonschema.Schema{Enum: shape.Enum(f.choices)}
		}
		return &jsonschema.Schema{Types: []string{"string", "integer"}}
	case notation:
		w.definitions[f.name] = &jsonschema.Schema{Description: w.notations[f.name], Types: []string{"string", "number"}}
		return reference(f.name)
	case list:
		if item := w.schemaOf(f.of[0]); item != nil {
			return &jsonschema.Schema{Type: "array", Items: item}
		}
	case mapping:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: w.value(f.of[0])}
	case named:
		w.define(w.byName[f.name])
		return reference(f.name)
	case either:
		if options := w.options(f); options != nil {
			return &jsonschema.Schema{AnyOf: options}
		}
	}
	return nil
}

func (w schemaWriter) options(f form) (schemas []*jsonschema.Schema) {
	for _, option := range f.options() {
		if schema := w.schemaOf(option); schema != nil {
			schemas = append(schemas, schema)
		}
	}
	return schemas
}

// value describes what a key holds.
func (w schemaWriter) value(f form) *jsonschema.Schema {
	return &jsonschema.Schema{AnyOf: append(w.options(f), reference(unset))}
}

func (w schemaWriter) define(t *table) {
	if w.definitions[t.name] != nil {
		return
	}
	schema := &jsonschema.Schema{
		Type: "object", Description: t.doc, Properties: map[string]*jsonschema.Schema{},
		AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
	}
	w.definitions[t.name] = schema
	for _, k := range t.allKeys() {
		if property := w.value(k.form); len(property.AnyOf) > 1 {
			property.Description = k.sentence()
			schema.Properties[k.name], schema.PropertyOrder = property, append(schema.PropertyOrder, k.name)
		}
	}
	if t.others != nil {
		schema.AdditionalProperties = w.value(*t.others)
	}
}
