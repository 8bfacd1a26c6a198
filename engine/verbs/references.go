package verbs

import (
	"cmp"
	"strings"

	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

// A reference is the text by which a plugin holds a live thing. Those of hexes and towns
// say their kind, as a cell's does, since an author may call a town "game" or "0203".
const (
	gameReference = "game"
	hexKind       = "hex"
	townKind      = "town"
)

// Refer is [Flatten] for a plugin: it gives references that [Call.Referent] takes back.
func (c *Call) Refer(v Value) Value {
	switch thing := v.Named("").Ref.(type) {
	case dungeon.Hex:
		return text(hexKind + ":" + c.region().Number(thing)).Named(v.Key)
	case *dungeon.Town:
		return text(townKind + ":" + thing.ID()).Named(v.Key)
	case *record:
		return c.Refer(c.thaw(thing.load()).Named(v.Key))
	}
	if v == nil || len(v.Items) == 0 {
		return Flatten(v)
	}
	return v.Map(c.Refer)
}

// Referent returns the game, creature, holding, hex, town, cell or edge that a reference names. It fails if there is none.
func (c *Call) Referent(reference string) Value {
	if reference == gameReference {
		return Game
	}
	if found := c.placeCalled(reference); found != nil {
		return found
	}
	found := cmp.Or(Creature(c.World.Creature(reference)), Holding(c.World.Holding(reference)))
	if found == nil {
		Fail("", "nobody in play has the id %.40q", reference)
	}
	return found
}

// placeCalled returns nil for text that is not written as a place's reference, and fails for a place that is not there.
func (c *Call) placeCalled(reference string) Value {
	var found Value
	kind, id, hasKind := strings.Cut(reference, ":")
	switch {
	case !hasKind:
		return nil
	case kind == hexKind:
		h, _ := dungeon.ParseHex(id)
		found = c.hex(h)
	case kind == townKind:
		if town := c.game().Adventure.TownCalled(id); town != nil {
			found = Object("Town", town)
		}
	case kernel.Place(reference).IsCell():
		found = cell(c.spot(kernel.Place(reference)))
	case kernel.Place(reference).IsEdge():
		found = place(c.border(kernel.Place(reference)).Ref())
	default:
		return nil
	}
	if found == nil {
		Fail("", "the map has no %s %.40q", kind, id)
	}
	return found
}

// located returns the place that an argument refers to, or else the argument.
func (c *Call) located(arg Value) Value {
	if !arg.Is(tree.Text) {
		return arg
	}
	return cmp.Or(c.placeCalled(arg.Text), arg)
}

// isReference reports whether an argument stands for a live thing of the parameter's type.
func isReference(param Param, arg Datum) bool {
	return arg.Kind == tree.Text && (param.Type == "Creature" || param.Type == "Cell" && kernel.Place(arg.Text).IsCell())
}
