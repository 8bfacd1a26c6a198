package crawl

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/argschema"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// Custom is a command that a pack or plugin added. In JSON its arguments stand
// beside its other keys; [ParseCommand] is the easy way to make one that has any.
type Custom struct {
	Label
	Type        string        `json:"-"`
	CharacterID string        `json:"character_id,omitempty" shape:"names=actor"`       // The member who does it.
	Targets     []string      `json:"targets,omitempty" shape:"max=500,names=creature"` // The creatures that it is aimed at.
	Args        catalog.Value `json:"-"`
}

func readCustom(name string, action *catalog.Action, n *tree.Node) (Command, error) {
	cmd := Custom{Type: name}
	known := append([]string{"command_type"}, shape.Keys(reflect.TypeFor[Custom]())...)
	for _, arg := range action.Args {
		if known = append(known, arg.Name); !n.Get(arg.Name).Is(tree.Nil) {
			cmd.Args = cmd.Args.With(arg.Name, n.Get(arg.Name))
		}
	}
	for _, field := range n.Fields() {
		if !slices.Contains(known, field.Key) {
			return nil, field.KeyAt.Problem("unknown key %.60q", field.Key).Hint(tree.Suggest(field.Key, known[1:]))
		}
	}
	err := shape.Decode(n, &cmd)
	return cmd, err
}

func customSchema(action *catalog.Action) *jsonschema.Schema {
	schema, args := shape.Schema(reflect.TypeFor[Custom](), true), argschema.Of(action.Args)
	schema.Description = cmp.Or(action.Description, action.Name)
	if action.By == "member" {
		schema.Required = append(schema.Required, "character_id")
	}
	schema.Required, schema.PropertyOrder = append(schema.Required, args.Required...), append(schema.PropertyOrder, args.PropertyOrder...)
	maps.Copy(schema.Properties, args.Properties)
	return schema
}
