package play

import (
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/battle"
)

// Scale is the feet that one foot of range or movement covers where the party is. An encounter keeps the one that it opened with.
func (g *Game) Scale() int {
	if e := g.saved.Encounter; e != nil {
		return e.Scale()
	}
	field := g.place.battlefield()
	if field == nil || len(g.World.Party) == 0 {
		return 1
	}
	return min(max(g.World.Party[0].Value(hook.ValueScale, field.scale()), 1), battle.MaxScale)
}

// inTheOpen reports whether those who are met here are met as they are outdoors.
func (g *Game) inTheOpen() bool { return g.Outdoors() || g.Scale() > 1 }

// fieldAt returns the room that an encounter of some scale has here. A map's cells are too small to bound a larger one.
func (g *Game) fieldAt(scale int) battlefield {
	if scale > 1 {
		return openField{feetPerFoot: scale, abreast: g.World.System.OpenFrontage}
	}
	return g.place.battlefield()
}

// layOut gives an encounter a scale, and the frontage that goes with it.
func (g *Game) layOut(e *battle.Encounter, scale int) battlefield {
	field, width := g.fieldAt(scale), 0
	if g.World.Rules.FormationWidthLimit {
		width = field.frontage()
	}
	e.SetScale(scale, width)
	return field
}

// Rescale gives the open encounter another scale, for a staged fight.
func (g *Game) Rescale(scale int) { g.layOut(g.saved.Encounter, scale) }

// An openField is a [battlefield] with no walls.
type openField struct{ feetPerFoot, abreast int }

const (
	yard    = 3
	horizon = 100_000 // feet, and farther than anything that happens in an encounter
)

func (f openField) scale() int               { return f.feetPerFoot }
func (f openField) frontage() int            { return f.abreast }
func (openField) sightLine() int             { return horizon }
func (openField) walls() (behind, ahead int) { return horizon, horizon }
