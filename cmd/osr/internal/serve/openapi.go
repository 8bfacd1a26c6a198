package serve

import (
	_ "embed"
	"encoding/json"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/shape"
)

// outline is the OpenAPI document less the schemas that the engine and the packs give.
//
//go:embed openapi.json
var outline []byte

type openAPI struct {
	OpenAPI    string          `json:"openapi"`
	Info       json.RawMessage `json:"info"`
	Security   json.RawMessage `json:"security"`
	Paths      json.RawMessage `json:"paths"`
	Components struct {
		SecuritySchemes json.RawMessage               `json:"securitySchemes"`
		Parameters      json.RawMessage               `json:"parameters"`
		Responses       json.RawMessage               `json:"responses"`
		Schemas         map[string]*jsonschema.Schema `json:"schemas"`
	} `json:"components"`
}

func describe(cat *catalog.Catalog) ([]byte, error) {
	var doc openAPI
	if err := json.Unmarshal(outline, &doc); err != nil {
		return nil, err
	}
	schemas := doc.Components.Schemas
	for _, t := range crawl.CommandTypes(cat) {
		schemas["Command"].AnyOf = append(schemas["Command"].AnyOf, t.Schema())
	}
	for _, t := range cat.Registry().Types() {
		schemas["Event"].AnyOf = append(schemas["Event"].AnyOf, writtenEvent(t))
	}
	schemas["Member"] = shape.Schema(reflect.TypeFor[catalog.Sheet](), true)
	schemas["Declaration"] = shape.Schema(reflect.TypeFor[crawl.Declaration](), true)
	schemas["Question"] = written(reflect.TypeFor[event.Question](), schemas)
	view := written(reflect.TypeFor[crawl.View](), schemas)
	maps.Copy(schemas["View"].Properties, view.Properties)
	schemas["View"].Required = append(schemas["View"].Required, view.Required...)
	return json.Marshal(doc)
}

// writtenEvent requires the keys that a reader lets an event leave out, since the server writes them all.
func writtenEvent(t *event.Type) *jsonschema.Schema {
	schema := t.Schema()
	always := schema.PropertyOrder
	if t.Fields != nil {
		always = shape.Schema(reflect.TypeFor[event.Header](), false).PropertyOrder
	}
	schema.Required = slices.Compact(slices.Sorted(slices.Values(slices.Concat(schema.Required, always))))
	return schema
}

// written describes a struct as the server writes it. Each struct within it
// goes among the named schemas, so that a generated client has a type for it.
func written(t reflect.Type, named map[string]*jsonschema.Schema) *jsonschema.Schema {
	schema := shape.Schema(t, false)
	schema.Required = nil
	for _, f := range shape.Fields(t) {
		field := t.FieldByIndex(f.Index)
		omitted := strings.Contains(field.Tag.Get("json"), ",omit")
		if !omitted {
			schema.Required = append(schema.Required, f.Key)
		}
		schema.Properties[f.Key] = referring(schema.Properties[f.Key], f.Type, !omitted, named)
	}
	return schema
}

func referring(schema *jsonschema.Schema, t reflect.Type, nullable bool, named map[string]*jsonschema.Schema) *jsonschema.Schema {
	switch {
	case schema.Items != nil:
		if t.Kind() == reflect.Slice {
			schema.Items = referring(schema.Items, t.Elem(), true, named)
		}
	case schema.AdditionalProperties != nil:
		schema.AdditionalProperties = referring(schema.AdditionalProperties, t.Elem(), true, named)
	case schema.Properties != nil && t.Kind() == reflect.Pointer:
		ref := referring(schema, t.Elem(), true, named)
		if nullable {
			return &jsonschema.Schema{Description: schema.Description, AnyOf: []*jsonschema.Schema{{Ref: ref.Ref}, {Type: "null"}}}
		}
		return ref
	case schema.Properties != nil:
		named[t.Name()] = written(t, named)
		return &jsonschema.Schema{Description: schema.Description, Ref: "#/components/schemas/" + t.Name()}
	}
	return schema
}

func (s *server) document(w http.ResponseWriter, _ *http.Request) error {
	data, err := s.openAPI()
	if err == nil {
		writeJSON(w, http.StatusOK, data)
	}
	return err
}
