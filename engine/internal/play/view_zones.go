package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
	"github.com/osr/osr/engine/pack/tree"
)

// outOfSight is how far along the battle line a zone has to drift to be lost to view, in feet.
const outOfSight = 1000

func stateOf(e *ledger.Effect, key string) *tree.Node { return cmp.Or(e.State, e.Def.State).Get(key) }

func (g *Game) madeByParty(e *ledger.Effect) bool {
	source := g.World.Creature(e.Source)
	return source != nil && source.Side == kernel.PartySide
}

// knowsZone reports whether the party knows of an effect on or beside a cell:
// it made the effect, or can see the cell now.
func (g *Game) knowsZone(e *ledger.Effect, at Spot) bool {
	switch {
	case !g.knowsEffect(e) || !at.Level.Contains(at.Cell) || !at.Mapped():
		return false
	case g.madeByParty(e):
		return true
	case e.FromItem || at.Level != g.level: // an item's effect may bear the item's name
		return false
	}
	return at.Cell == g.saved.Cell || at.Area() != nil && at.Area() == g.Area() && g.World.Illumination().Lit()
}

func (g *Game) zoneViews(level *dungeon.Level) (views []crawl.ZoneView) {
	type key struct{ place, kind string }
	listed := map[key]bool{}
	for _, e := range g.World.Ledger.Effects {
		var view crawl.ZoneView
		// A cell's effect with an "at" is a wall across the battle line, and not on the map.
		if s, isCell := g.Spot(e.Target); isCell && s.Level == level && g.knowsZone(e, s) && stateOf(e, "at") == nil {
			view.Cell = &s.Cell
		} else if b, isEdge := g.Border(e.Target); isEdge && b.Level == level && g.knowsEdgeZone(e, b) {
			view.Edge = &b.Side
		} else {
			continue
		}
		view.Kind, view.Name = g.World.Seeming(e).Kind, effectName(g.World, e)
		if k := (key{e.Target, view.Kind}); !listed[k] {
			listed[k], views = true, append(views, view)
		}
	}
	return views
}

func (g *Game) knowsEdgeZone(e *ledger.Effect, b Border) bool {
	door, cells := b.Door(), b.Side.Cells()
	// A way that has been opened shows as any other does.
	return e.Def.Passage != "open" && (!door.Secret || door.Found) && slices.ContainsFunc(cells[:], func(cell dungeon.Cell) bool { return g.knowsZone(e, b.At(cell)) })
}

// stretchViews lists the effects on the party's cell whose state says where they are on the battle line.
func (g *Game) stretchViews() (views []crawl.StretchView) {
	for _, e := range g.World.Ledger.On(g.World.Place(), "") {
		from, to := cmp.Or(stateOf(e, "at"), stateOf(e, "low")), cmp.Or(stateOf(e, "at"), stateOf(e, "high"))
		if from.Is(tree.Number) && to.Is(tree.Number) && from.Int() < outOfSight && to.Int() > -outOfSight && g.knowsZone(e, g.spot(g.saved.Cell)) {
			views = append(views, crawl.StretchView{Kind: g.World.Seeming(e).Kind, Name: effectName(g.World, e), FromFeet: from.Int(), ToFeet: to.Int()})
		}
	}
	return views
}
