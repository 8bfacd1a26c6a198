package play

import (
	"errors"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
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
	case g.level != nil && g.onLevel().leaveForTown():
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

func (s scene) Return(creatures []*kernel.Creature) {
	var bands []band
	for _, c := range creatures {
		i := slices.IndexFunc(bands, func(b band) bool { return b.members[0].TemplateID == c.TemplateID && b.members[0].Kind == c.Kind })
		if i < 0 {
			i, bands = len(bands), append(bands, band{})
		}
		bands[i].members = append(bands[i].members, c)
	}
	switch e := s.saved.Encounter; {
	case e != nil:
		for _, b := range bands {
			e.Join(b.members, 0, nil, false)
		}
	case creatures[0].Side == kernel.PartySide:
	case s.mayMeet() && slices.ContainsFunc(creatures, (*kernel.Creature).Alive):
		s.meet(battle.Opening{Cause: "returning"}, bands...)
	default:
		for _, c := range creatures {
			s.World.Remove(c) // there is no fighting in town
		}
	}
}

func (s scene) ChangeSide(c *kernel.Creature, side kernel.Side) {
	switch e := s.saved.Encounter; {
	case c.Side == side:
	case e != nil && e.Fighter(c.ID) != nil:
		e.ChangeSide(c, side)
	case c.Kind == kernel.Character: // with no encounter there is no other side
	case side == kernel.PartySide || c.Away != "":
		c.Side = side
	case s.mayMeet() && c.Alive():
		c.Side = side
		s.meet(battle.Opening{Cause: "returning", Distance: catalog.MeleeReach, Alert: true, Heard: true, Stance: "attacks"}, band{members: []*kernel.Creature{c}})
	default:
		s.World.Dismiss(c)
	}
}

func (s scene) Comrades(c *kernel.Creature, side bool) (comrades []*kernel.Creature) {
	e := s.saved.Encounter
	if e == nil || e.Fighter(c.ID) == nil {
		return nil
	}
	for _, g := range e.Groups {
		if side && g.Side == c.Side || g.ID == e.Fighter(c.ID).GroupID {
			comrades = append(comrades, g.Creatures()...)
		}
	}
	return comrades
}

func (s scene) Engaged() bool   { return s.saved.Encounter != nil }
func (s scene) Mustering() bool { return s.Engaged() && s.saved.Encounter.Mustering() }
func (s scene) Reshaped()       { s.sight = sight{} }
