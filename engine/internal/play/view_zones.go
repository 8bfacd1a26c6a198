package play

import (
	"cmp"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/ledger"
	"github.com/osr/osr/engine/pack/tree"
)

// outOfSight is how far along the battle line a zone has to drift to be lost to view, in feet.
const outOfSight = 1000

func stateOf(e *ledger.Effect, key string) *tree.Node { return cmp.Or(e.State, e.Def.State).Get(key) }

func (vw viewer) zoneViews(level *dungeon.Level) (views []crawl.ZoneView) {
	type key struct{ place, kind string }
	listed := map[key]bool{}
	for _, e := range vw.World.Ledger.Effects {
		var view crawl.ZoneView
		// A cell's effect with an "at" is a wall across the battle line, and not on the map.
		if s, isCell := vw.Spot(e.Target); isCell && s.Level == level && vw.knowsZone(e, s) && stateOf(e, "at") == nil {
			view.Cell = &s.Cell
		} else if b, isEdge := vw.Border(e.Target); isEdge && b.Level == level && vw.knowsEdgeZone(e, b) {
			view.Edge = &b.Side
		} else {
			continue
		}
		view.Kind, view.Name = vw.World.Seeming(e).Kind, effectName(vw.World, e)
		if k := (key{e.Target, view.Kind}); !listed[k] {
			listed[k], views = true, append(views, view)
		}
	}
	return views
}

// stretchViews lists the effects on the party's cell whose state says where they are on the battle line.
func (vw viewer) stretchViews() (views []crawl.StretchView) {
	for _, e := range vw.World.Ledger.On(vw.World.Place(), "") {
		from, to := cmp.Or(stateOf(e, "at"), stateOf(e, "low")), cmp.Or(stateOf(e, "at"), stateOf(e, "high"))
		if from.Is(tree.Number) && to.Is(tree.Number) && from.Int() < outOfSight && to.Int() > -outOfSight && vw.knowsZone(e, vw.spot(vw.saved.Cell)) {
			views = append(views, crawl.StretchView{Kind: vw.World.Seeming(e).Kind, Name: effectName(vw.World, e), FromFeet: from.Int(), ToFeet: to.Int()})
		}
	}
	return views
}
