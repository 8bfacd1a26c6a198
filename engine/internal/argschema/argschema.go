// Package argschema describes the arguments and fields that packs declare.
package argschema

import (
	"cmp"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/shape"
)

// Of returns the JSON Schema of an object with those keys.
func Of(args []catalog.Arg) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
	for _, arg := range args {
		property := &jsonschema.Schema{Type: arg.Type, Description: arg.Description, Enum: shape.Enum(arg.Choices)}
		switch arg.Type {
		case "text":
			property.Type = "string"
		case "creature", "item", "cell", "monster", "holding", "stranger":
			property.Type, property.Description = "string", cmp.Or(arg.Description, "The id of the "+arg.Type+".")
		}
		if arg.Min != nil {
			property.Minimum = new(float64(*arg.Min))
		}
		if arg.Max != nil {
			property.Maximum = new(float64(*arg.Max))
		}
		if arg.Default == nil {
			schema.Required = append(schema.Required, arg.Name)
		} else {
			property.Default, _ = arg.Default.MarshalJSON() // a default is plain data
		}
		schema.Properties[arg.Name], schema.PropertyOrder = property, append(schema.PropertyOrder, arg.Name)
	}
	return schema
}
