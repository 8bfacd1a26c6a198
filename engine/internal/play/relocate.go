package play

import (
	"errors"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// MoveTo takes the party to a cell or to town at once, for content. Any encounter ends first.
func (g *Game) MoveTo(place string) error {
	to, isCell := g.Spot(place)
	if !isCell && place != kernel.InTown {
		return errors.New("there is no such place")
	}
	if e := g.saved.Encounter; e != nil {
		e.Quit()
	}
	switch {
	case !g.atLeisure():
	case isCell && g.Mode() == crawl.Town:
		g.setOut()
		g.onLevel().jump(to.DungeonID, to.Level, to.Cell, dungeon.North, event.LocationEntered{Via: "placed"})
	case isCell:
		g.onLevel().jump(to.DungeonID, to.Level, to.Cell, g.saved.Facing, event.LocationEntered{Via: "placed"})
	case g.level != nil && g.onLevel().leaveForTown(""):
		town{g}.announce("placed")
		g.awardTrip()
	}
	return nil
}

// StartAt begins a trip on a cell, as if the party had always stood there.
func (g *Game) StartAt(s Spot) error {
	g.setOut()
	at := crawl.Location{Kind: "dungeon", DungeonID: s.DungeonID, LevelNumber: s.Level.Number, Position: &s.Cell, Facing: dungeon.North}
	return g.Issue(crawl.PlaceParty{Location: at})
}

// SendAway parts a creature from the party. When the last living member goes to
// a place, the party is there.
func (g *Game) SendAway(c *kernel.Creature, place string) error {
	if living := g.World.Party.Living(); place != kernel.Nowhere && len(living) == 1 && living[0] == c {
		return g.MoveTo(place)
	}
	if c.Side != kernel.PartySide || place != g.World.Place() && (place != kernel.InTown || g.place.mode() != crawl.Town) {
		g.World.SendAway(c, place)
	}
	return nil
}

// reunite brings back those of a side who are waiting at a place.
func (g *Game) reunite(side kernel.Side, place string) {
	if absent := g.World.Absent(); absent != nil {
		stays := func(c *kernel.Creature) bool { return c.Away != place || c.Side != side || g.World.LiesHere(c) }
		g.World.Recall(slices.DeleteFunc(slices.Clone(absent), stays))
	}
}
