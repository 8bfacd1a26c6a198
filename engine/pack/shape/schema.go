package shape

import (
	_ "embed"
	"encoding"
	"encoding/json"
	"path"
	"reflect"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/pack/tree"
)

// commentsFile holds the doc comments of the structs that users meet as JSON
// or TOML, so that schemas and reference pages say what go doc says.
//
//go:embed comments.txt
var commentsFile string

var comments = sync.OnceValue(func() map[string]string {
	byName := map[string]string{}
	for line := range strings.Lines(commentsFile) {
		name, text, _ := strings.Cut(strings.TrimSpace(line), "\t")
		byName[name] = text
	}
	return byName
})

// Comment returns the doc comment of a struct.
func Comment(t reflect.Type) string { return comments()[path.Base(t.PkgPath())+"."+t.Name()] }

// Comment returns the doc comment of the field.
func (f *Field) Comment() string {
	return comments()[path.Base(f.Owner.PkgPath())+"."+f.Owner.Name()+"."+f.Name]
}

// Schema describes the JSON of a struct. With nullable, any key that is not
// required may be null, as readers allow.
func Schema(t reflect.Type, nullable bool) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "object", Description: Comment(t), Properties: map[string]*jsonschema.Schema{}}
	for _, f := range Fields(t) {
		if f.rest {
			continue
		}
		property := schemaOf(f.Type, f, nullable)
		if comment := f.Comment(); comment != "" {
			property.Description = comment
		}
		if f.Default != "" {
			property.Default, _ = f.defaultNode().MarshalJSON() // a default is plain data
		}
		if f.Required {
			schema.Required = append(schema.Required, f.Key)
		} else if nullable {
			orNull(property)
		}
		schema.Properties[f.Key] = property
		schema.PropertyOrder = append(schema.PropertyOrder, f.Key)
	}
	return schema
}

func schemaOf(t reflect.Type, f *Field, nullable bool) *jsonschema.Schema {
	switch reflect.New(t).Interface().(type) {
	case optional:
		if t.Kind() == reflect.String {
			return orNull(&jsonschema.Schema{Type: "string"})
		}
		return orNull(schemaOf(t.Field(0).Type, f, nullable))
	case **tree.Node, json.Unmarshaler:
		return &jsonschema.Schema{}
	case encoding.TextUnmarshaler:
		return &jsonschema.Schema{Type: "string"}
	}
	least, most := f.bounds()
	switch t.Kind() {
	case reflect.Pointer:
		return orNull(schemaOf(t.Elem(), f, nullable))
	case reflect.Struct:
		return Schema(t, nullable)
	case reflect.Array:
		return &jsonschema.Schema{Type: "array", Items: schemaOf(t.Elem(), plain, nullable), MinItems: new(t.Len()), MaxItems: new(t.Len())}
	case reflect.Slice:
		return &jsonschema.Schema{Type: "array", Items: schemaOf(t.Elem(), f.item(), nullable), MinItems: least, MaxItems: most}
	case reflect.Map:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: schemaOf(t.Elem(), plain, nullable)}
	case reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case reflect.Float64:
		return &jsonschema.Schema{Type: "number"}
	case reflect.Int:
		return &jsonschema.Schema{Type: "integer", Minimum: asFloat(least), Maximum: asFloat(most)}
	}
	return &jsonschema.Schema{Type: "string", Enum: Enum(f.Enum), MinLength: least, MaxLength: most}
}

func (f *Field) bounds() (least, most *int) {
	if f.Min > -MaxNumber {
		least = &f.Min
	}
	if f.Max < MaxNumber {
		most = &f.Max
	}
	return least, most
}

func asFloat(n *int) *float64 {
	if n == nil {
		return nil
	}
	return new(float64(*n))
}

// Enum converts choices for a schema.
func Enum(choices []string) (values []any) {
	for _, choice := range choices {
		values = append(values, choice)
	}
	return values
}

func orNull(schema *jsonschema.Schema) *jsonschema.Schema {
	if schema.Type != "" {
		schema.Types, schema.Type = []string{schema.Type, "null"}, ""
		if schema.Enum != nil {
			schema.Enum = append(schema.Enum, nil)
		}
	}
	return schema
}
