package play

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

// A former is how things stood before the latest command. The story tells of
// the changes that no event reports to players.
type former struct {
	level   *dungeon.Level
	cell    dungeon.Cell
	lit     bool
	closed  *battle.Encounter
	effects []*ledger.Effect // the ledger never changes a list that it has handed out
}

func (g *Game) noteFormer() {
	if !g.lit.Valid && g.level != nil {
		g.lit.Value = g.World.Illumination().Lit()
	}
	g.former = former{g.level, g.saved.Cell, g.lit.Value, g.closed, g.World.Ledger.Effects}
}

// Here returns the party's place as it sees it, or nil in town. It must run inside the world's Record.
func (g *Game) Here() *crawl.PlaceView { return g.place.view() }

// ActiveQuests returns the quests that the party has in hand.
func (g *Game) ActiveQuests() []*dungeon.Quest {
	return slices.DeleteFunc(slices.Clone(g.Adventure.Quests), func(q *dungeon.Quest) bool { return g.progress(q).Status != "active" })
}

// LatestEncounter returns the encounter that is open, or that the latest command closed, or nil.
func (g *Game) LatestEncounter() *battle.Encounter {
	if g.saved.Encounter == nil && g.closed != g.former.closed {
		return g.closed
	}
	return g.saved.Encounter
}

// LightChanged reports whether the latest command brought light to a party in a dungeon, or left it in the dark.
func (g *Game) LightChanged() (came, went bool) {
	if g.level == nil || g.former.level == nil {
		return false, false
	}
	lit := g.World.Illumination().Lit()
	return lit && !g.former.lit, g.former.lit && !lit
}

// ChangedArea reports whether the latest command brought the party into a keyed area.
func (g *Game) ChangedArea() bool {
	area := g.Area()
	return area != nil && (g.former.level != g.level || g.level.AreaAt(g.former.cell) != area)
}

// CameUpon reports whether a feature is one that the party was not beside before the latest command.
func (g *Game) CameUpon(feature crawl.FeatureView) bool {
	if g.former.level == g.level && g.former.cell == g.saved.Cell {
		return false
	}
	return g.former.level != g.level ||
		!slices.ContainsFunc(g.level.FeaturesAt(g.former.cell), func(f *dungeon.Feature) bool { return g.onLevel().handle(f.ID) == feature.ID })
}

// An Ending is an effect that the players knew of, and that has ended.
type Ending struct {
	Name     string
	MemberID string // "" for a zone
}

// Endings returns what the latest command ended, apart from lights and conditions, which have events.
func (g *Game) Endings() (endings []Ending) {
	for _, e := range g.former.effects {
		if !e.Ended || e.Def.Light != nil || !g.knowsEffect(e) {
			continue
		}
		if member := g.World.Creature(e.Target); member != nil && g.woreOff(e, member) {
			endings = append(endings, Ending{effectName(g.World, e), member.ID})
		} else if member == nil && g.sawZoneEnd(e) {
			endings = append(endings, Ending{Name: effectName(g.World, e)})
		}
	}
	return endings
}

// woreOff leaves out what lasted only for the round, such as a stance.
func (g *Game) woreOff(e *ledger.Effect, member *kernel.Creature) bool {
	return member.Kind == kernel.Character && member.Alive() && e.Def.Condition == "" &&
		e.Expires > e.Attached+1 && int(e.Expires) <= g.World.Now()
}

func (g *Game) sawZoneEnd(e *ledger.Effect) bool {
	near := func(s Spot) bool {
		here := g.saved.Cell
		beside := max(s.Cell[0]-here[0], here[0]-s.Cell[0])+max(s.Cell[1]-here[1], here[1]-s.Cell[1]) <= 1
		return s.Level == g.level && g.knowsZone(e, s) && (beside || s.Area() != nil && s.Area() == g.Area())
	}
	if s, isCell := g.Spot(e.Target); isCell {
		return near(s) && !slices.ContainsFunc(g.World.Ledger.On(e.Target, e.Def.Kind), func(same *ledger.Effect) bool { return !same.Ended })
	}
	b, isEdge := g.Border(e.Target)
	if !isEdge || !g.knowsEdgeZone(e, b) {
		return false
	}
	cells := b.Side.Cells()
	return near(b.At(cells[0])) || near(b.At(cells[1]))
}

// BoreLight reports whether a creature had a light before the latest command.
func (g *Game) BoreLight(id string) bool {
	return slices.ContainsFunc(g.former.effects, func(e *ledger.Effect) bool { return e.Target == id && e.Def.Light != nil })
}
