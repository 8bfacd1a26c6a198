package crawl

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
	"github.com/osr/osr/internal/shape"
	"github.com/osr/osr/internal/tree"
)

// Custom is a command that a pack or plugin added. In JSON its arguments stand
// beside its other keys; [ParseCommand] is the easy way to make one that has any.
type Custom struct {
	Label
	Type        string        `json:"-"`
	CharacterID string        `json:"character_id,omitempty"`            // The member who does it.
	Targets     []string      `json:"targets,omitempty" shape:"max=500"` // The creatures that it is aimed at.
	Args        catalog.Value `json:"-"`
}

func readCustom(action *catalog.Action, n *tree.Node) (Command, error) {
	cmd := Custom{Type: action.ID}
	for _, arg := range action.Args {
		if value := n.Get(arg.Name); !value.Is(tree.Nil) {
			cmd.Args = cmd.Args.With(arg.Name, value)
		}
	}
	err := shape.Decode(n, &cmd)
	return cmd, err
}

func customSchema(action *catalog.Action) *jsonschema.Schema {
	schema, args := shape.Schema(reflect.TypeFor[Custom](), true), catalog.ArgsSchema(action.Args)
	schema.Description = cmp.Or(action.Description, action.Name)
	if action.By == "member" {
		schema.Required = append(schema.Required, "character_id")
	}
	schema.Required, schema.PropertyOrder = append(schema.Required, args.Required...), append(schema.PropertyOrder, args.PropertyOrder...)
	for name, property := range args.Properties {
		schema.Properties[name] = property
	}
	return schema
}

func (c Custom) resolve(g *Game) (*catalog.Action, *rules.Owner, rules.Aim, *event.Rejection) {
	action := g.World.Catalog.Command(c.Type)
	var user *rules.Creature
	if action.By == "member" {
		user = g.member(c.CharacterID)
	}
	aim, refusal := g.aimAt(c.Targets, c.Args)
	return action, rules.ActionOwner(action, user), aim, refusal
}

func (c Custom) check(g *Game) *event.Rejection {
	action, self, aim, misaimed := c.resolve(g)
	if refusal := g.checkActor(c.CharacterID); refusal != nil && action.By == "member" {
		return refusal
	}
	if refusal := cmp.Or(g.checkHere(action), misaimed); refusal != nil {
		return refusal
	}
	return g.World.CheckAction(action, self, &aim)
}

func (c Custom) apply(g *Game) {
	action, self, aim, _ := c.resolve(g)
	g.World.Act(action, self, &aim)
}

func (g *Game) checkHere(action *catalog.Action) *event.Rejection {
	return refuseIf(action.Requires.Area != nil && !slices.ContainsFunc(action.Requires.Area, g.IsAt), "rule.not_here")
}

// IsAt is [Spot.Is] for the party's cell, and false in town.
func (g *Game) IsAt(word string) bool { return g.level != nil && g.spot(g.saved.Cell).Is(word) }
