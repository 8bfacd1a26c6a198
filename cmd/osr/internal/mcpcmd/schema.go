package mcpcmd

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// A figure is a number or dice, which a model may send bare or in quotes. It keeps every digit.
type figure string

func (f *figure) UnmarshalJSON(data []byte) error {
	text := string(data)
	_ = json.Unmarshal(data, &text) // a bare number stays as it was written
	*f = figure(strings.TrimSpace(text))
	return nil
}

// schemaOf describes a tool's arguments.
func schemaOf[In any]() *jsonschema.Schema {
	schema, err := jsonschema.For[In](&jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[figure]():          {Types: []string{"integer", "string"}},
		reflect.TypeFor[json.RawMessage](): {Type: "object", AdditionalProperties: &jsonschema.Schema{}},
	}})
	if err != nil {
		panic(err) // the types are this package's own
	}
	return withoutTypeLists(schema)
}

// withoutTypeLists rewrites a schema for the clients that refuse a list of types. What could be null can be left out.
func withoutTypeLists(schema *jsonschema.Schema) *jsonschema.Schema {
	if schema == nil {
		return nil
	}
	types := slices.DeleteFunc(slices.Clone(schema.Types), func(name string) bool { return name == "null" })
	if schema.Types = nil; len(types) == 1 {
		schema.Type = types[0]
	} else {
		for _, name := range types {
			schema.AnyOf = append(schema.AnyOf, &jsonschema.Schema{Type: name})
		}
	}
	schema.Enum = slices.DeleteFunc(schema.Enum, func(value any) bool { return value == nil })
	for _, inner := range slices.AppendSeq(slices.Clone(schema.AnyOf), maps.Values(schema.Properties)) {
		withoutTypeLists(inner)
	}
	withoutTypeLists(schema.Items)
	withoutTypeLists(schema.AdditionalProperties)
	return schema
}
