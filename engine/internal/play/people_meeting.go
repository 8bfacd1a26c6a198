package play

import (
	"fmt"
	"slices"

	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

// groupUnmet reports whether the party's area has a keyed group that is still to be met.
func (dl dungeonLevel) groupUnmet() bool {
	area := dl.Area()
	return area != nil && area.Encounter != nil && !dl.here.Areas[area.ID].Cleared && dl.residents() == nil
}

// peopleAmong returns those who are met with the keyed group of the party's area.
func (dl dungeonLevel) peopleAmong() []*dungeon.Person {
	return slices.DeleteFunc(dl.peopleAtHome(), func(p *dungeon.Person) bool { return !p.Among })
}

// peopleAlone returns those at the party's place who have no group there.
func (dl dungeonLevel) peopleAlone() []*dungeon.Person {
	return slices.DeleteFunc(dl.peopleAtHome(), func(p *dungeon.Person) bool { return p.Among && (dl.residents() != nil || dl.groupUnmet()) })
}

// bandsOf brings some people into play, each as a group of one.
func (g *Game) bandsOf(people []*dungeon.Person) (bands []band) {
	for _, p := range people {
		bands = append(bands, band{members: []*kernel.Creature{g.embody(p)}})
	}
	return bands
}

// meetOfFaction is [Game.meet] for wanderers, who may belong to a faction.
func (g *Game) meetOfFaction(id string, opening battle.Opening, met band) {
	switch faction := g.cast().Faction(id); {
	case faction == nil && id != "":
		g.World.Fail(fmt.Errorf("wanderers belong to the faction %q, and the adventure has no such faction", id))
	case faction != nil && g.saved.Encounter == nil:
		g.saved.Roaming, opening.Stance = id, g.factionAttitude(faction)
	}
	g.meet(opening, met)
}

// encounterFaction returns that of the groups in the open encounter, or nil.
func (g *Game) encounterFaction() *dungeon.Faction {
	if area := g.onLevel().encounterArea(); area != nil && area.Encounter != nil {
		return area.Encounter.Faction
	}
	return g.cast().Faction(g.saved.Roaming)
}

// meetPerson opens an encounter with a person, and with those there who would stand by them.
func (dl dungeonLevel) meetPerson(p *dungeon.Person, stance string, feet int) {
	if p.Among && dl.residents() != nil {
		dl.meetResidents(stance, feet)
		return
	}
	friends := slices.DeleteFunc(dl.peopleAlone(), func(other *dungeon.Person) bool {
		bound := p.Among && other.Among || p.Faction != nil && other.Faction == p.Faction
		return other != p && (p.Apart || other.Apart || !bound)
	})
	dl.meet(battle.Opening{Cause: "keyed", Again: true, Distance: feet, Alert: true, Heard: true, Stance: stance}, dl.bandsOf(friends)...)
}

// rousePeople has a hostile person who has no group meet the party, and reports whether one did.
func (dl dungeonLevel) rousePeople() bool {
	if dl.cast().People == nil || !dl.atLeisure() {
		return false
	}
	for _, p := range dl.peopleAlone() {
		if attitude := dl.attitudeOf(p); battle.IsHostile(attitude) && dl.able(p) && !dl.unnoticed(dl.World.Party.Living(), "presence") {
			dl.meetPerson(p, attitude, 0)
			return true
		}
	}
	return false
}

// unnoticed reports whether strangers overlook every one of some members, in their presence or in a theft.
func (g *Game) unnoticed(members []*kernel.Creature, what string) bool {
	if !g.World.Listens(hook.AllowNotice) || len(members) == 0 {
		return false
	}
	return !slices.ContainsFunc(members, func(c *kernel.Creature) bool {
		return g.World.Allows(hook.AllowNotice, c, &kernel.Moment{Source: c, Target: c, Name: what}) == nil
	})
}

// onlySights reports whether a first meeting opens no encounter, and if so sets its stance.
// That is so if the party goes unnoticed, or the group is at peace with it and has a faction or a person to speak for it.
func (g *Game) onlySights(o *battle.Opening) bool {
	area := g.onLevel().encounterArea()
	keyed := area != nil && area == g.Area() && (o.Cause == "keyed" || o.Cause == "lair")
	atPeace := o.Stance == "indifferent" || o.Stance == "friendly"
	switch {
	case o.Again || !keyed && o.Cause != "wandering":
		return false
	case keyed && atPeace && (area.Encounter.Faction != nil || len(g.onLevel().peopleAmong()) > 0):
		return true
	case g.unnoticed(g.World.Party.Living(), "presence"):
		o.Stance = ""
		return true
	}
	return false
}
