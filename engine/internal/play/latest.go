package play

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

// Latest tells of what the latest command changed.
type Latest struct{ Secrets }

// Latest returns the changes, which hold until the next command.
func (g *Game) Latest() Latest { return Latest{g.Secrets()} }

// A former is how things stood before the latest command. The story tells of
// the changes that no event reports to players.
type former struct {
	level   *dungeon.Level
	cell    dungeon.Cell
	lit     bool
	closed  *battle.Encounter
	effects []*ledger.Effect // the ledger never changes a list that it has handed out
}

// Encounter returns the encounter that is open, or that the latest command closed, or nil.
func (l Latest) Encounter() *battle.Encounter {
	if l.saved.Encounter == nil && l.closed != l.former.closed {
		return l.closed
	}
	return l.saved.Encounter
}

// LightChanged reports whether the latest command brought light to a party in a dungeon, or left it in the dark.
func (l Latest) LightChanged() (came, went bool) {
	if l.level == nil || l.former.level == nil {
		return false, false
	}
	lit := l.World.Illumination().Lit()
	return lit && !l.former.lit, l.former.lit && !lit
}

// Noticeable reports whether the story of the latest command has something that no event says.
func (l Latest) Noticeable() bool {
	came, went := l.LightChanged()
	return came || went || l.Endings() != nil
}

// ChangedArea reports whether the latest command brought the party into a keyed area.
func (l Latest) ChangedArea() bool {
	area := l.Area()
	return area != nil && (l.former.level != l.level || l.level.AreaAt(l.former.cell) != area)
}

// CameUpon reports whether a feature is one that the party was not beside before the latest command.
func (l Latest) CameUpon(feature crawl.FeatureView) bool {
	if l.former.level == l.level && l.former.cell == l.saved.Cell {
		return false
	}
	return l.former.level != l.level ||
		!slices.ContainsFunc(l.level.FeaturesAt(l.former.cell), func(f *dungeon.Feature) bool { return l.onLevel().handle(f.ID) == feature.ID })
}

// An Ending is an effect that the players knew of, and that has ended.
type Ending struct {
	Name     string
	MemberID string // "" for a zone
}

// Endings returns what the latest command ended, apart from lights and conditions, which have events.
func (l Latest) Endings() (endings []Ending) {
	for _, e := range l.former.effects {
		if !e.Ended || e.Def.Light != nil || !l.knowsEffect(e) {
			continue
		}
		if member := l.World.Creature(e.Target); member != nil && l.woreOff(e, member) {
			endings = append(endings, Ending{effectName(l.World, e), member.ID})
		} else if member == nil && l.sawZoneEnd(e) {
			endings = append(endings, Ending{Name: effectName(l.World, e)})
		}
	}
	return endings
}

// woreOff leaves out what lasted only for the round, such as a stance.
func (l Latest) woreOff(e *ledger.Effect, member *kernel.Creature) bool {
	return member.Kind == kernel.Character && member.Alive() && e.Def.Condition == "" &&
		e.Expires > e.Attached+1 && int(e.Expires) <= l.World.Now()
}

func (l Latest) sawZoneEnd(e *ledger.Effect) bool {
	near := func(s Spot) bool {
		here := l.saved.Cell
		beside := max(s.Cell[0]-here[0], here[0]-s.Cell[0])+max(s.Cell[1]-here[1], here[1]-s.Cell[1]) <= 1
		return s.Level == l.level && l.knowsZone(e, s) && (beside || s.Area() != nil && s.Area() == l.Area())
	}
	if s, isCell := l.Spot(e.Target); isCell {
		return near(s) && !slices.ContainsFunc(l.World.Ledger.On(e.Target, e.Def.Kind), func(same *ledger.Effect) bool { return !same.Ended })
	}
	b, isEdge := l.Border(e.Target)
	if !isEdge || !l.knowsEdgeZone(e, b) {
		return false
	}
	cells := b.Side.Cells()
	return near(b.At(cells[0])) || near(b.At(cells[1]))
}

// BoreLight reports whether a creature had a light before the latest command.
func (l Latest) BoreLight(id string) bool {
	return slices.ContainsFunc(l.former.effects, func(e *ledger.Effect) bool { return e.Target == id && e.Def.Light != nil })
}

func (g *Game) noteFormer() {
	if !g.lit.Valid && g.level != nil {
		g.lit.Value = g.World.Illumination().Lit()
	}
	g.former = former{g.level, g.saved.Cell, g.lit.Value, g.closed, g.World.Ledger.Effects}
}
