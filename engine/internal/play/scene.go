package play

import (
	"errors"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
	"github.com/osr/osr/engine/lists"
)

// scene is the game as the rules see it.
type scene struct{ *Game }

// Played is how the verbs, which the rules call with only a world, reach its game.
func (s scene) Played() *Game { return s.Game }

// mayMeet reports whether an encounter could open.
func (s scene) mayMeet() bool { return s.atLeisure() && s.place.battlefield() != nil }

func (s scene) Distance(a, b *kernel.Creature) (int, bool) {
	if e := s.saved.Encounter; e != nil {
		return e.Distance(a, b)
	}
	return 0, true
}

func (s scene) Reaches(a, b *kernel.Creature) bool {
	return s.saved.Encounter == nil || s.saved.Encounter.Reaches(a, b)
}

func (s scene) Lit() bool { return s.World.Illumination().Lit() }

func (s scene) Enter(newcomers []*kernel.Creature, how *catalog.Spawn, source *kernel.Creature) {
	switch e := s.saved.Encounter; {
	case e != nil && e.Pursuit == nil:
		e.Join(newcomers, how.Distance, source, how.SameGroup)
	case e != nil:
		e.Join(newcomers, e.Pursuit.Gap, source, how.SameGroup)
	case newcomers[0].Side == kernel.PartySide:
		s.World.Emit(&event.MonstersSpawned{Header: event.Header{Visibility: event.Player}, TemplateID: how.Monster, MonsterIDs: kernel.IDs(newcomers), DisplayName: newcomers[0].Label()})
		s.numberAllies()
	case s.mayMeet():
		s.meet(battle.Opening{Distance: how.Distance}, band{members: newcomers})
	case s.atLeisure():
		s.World.Fail(errors.New("foes can be spawned only in a dungeon"))
	default:
		for _, c := range newcomers {
			s.World.Remove(c) // the game has ended
		}
	}
}

func (s scene) Leave(c *kernel.Creature) {
	s.losePerson(c)
	if e := s.saved.Encounter; e != nil {
		e.Leave(c)
	}
}

func (s scene) Expired(e *ledger.Effect) {
	if e.Def.Light != nil {
		s.reportDark(e, "exploration.light.expired")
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

func (s scene) Engaged() bool { return s.saved.Encounter != nil }

func (s scene) Mustering() bool { return s.Engaged() && s.saved.Encounter.Mustering() }

func (s scene) Reshaped() { s.sight = sight{} }

func (s scene) Exposed(c *kernel.Creature) bool {
	e := s.saved.Encounter
	return e != nil && e.Fighter(c.ID) != nil && e.Fighter(c.ID).Exposed()
}

func (s scene) Underfoot(ref string) *kernel.Item {
	seen, _ := s.inSight(s.place.pile())
	return lists.Find(seen.Items, func(item *kernel.Item) bool { return item.Ref() == ref })
}
