package serve

import (
	_ "embed"
	"encoding/json"
	"maps"
	"net/http"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/library"
	"github.com/osr/osr/internal/shape"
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

func describe(lib *library.Library) ([]byte, error) {
	var doc openAPI
	if err := json.Unmarshal(outline, &doc); err != nil {
		return nil, err
	}
	schemas := doc.Components.Schemas
	for _, t := range crawl.CommandTypes(lib.Catalog()) {
		schemas["Command"].AnyOf = append(schemas["Command"].AnyOf, t.Schema())
	}
	for _, t := range lib.Registry().Types() {
		schemas["Event"].AnyOf = append(schemas["Event"].AnyOf, t.Schema())
	}
	schemas["Member"] = shape.Schema(reflect.TypeFor[catalog.Sheet](), true)
	schemas["Question"] = shape.Schema(reflect.TypeFor[event.Question](), false)
	view := shape.Schema(reflect.TypeFor[crawl.View](), false)
	maps.Copy(schemas["View"].Properties, view.Properties)
	schemas["View"].Required = append(schemas["View"].Required, view.PropertyOrder...)
	return json.Marshal(doc)
}

func (s *server) document(w http.ResponseWriter, _ *http.Request) error {
	data, err := s.openAPI()
	if err == nil {
		writeJSON(w, http.StatusOK, data)
	}
	return err
}
