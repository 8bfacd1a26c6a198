package play

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

// owners are those who would see something in the party's area meddled with.
type owners struct {
	group  *residents
	people []*dungeon.Person
}

func (o owners) none() bool { return o.group == nil && len(o.people) == 0 }

func (o owners) names() string {
	var names []string
	if o.group != nil {
		names = o.group.nouns()
	}
	for _, p := range o.people {
		names = append(names, p.Name)
	}
	return english.List(names)
}

// ownersOf returns the owners of a feature who are able to act, or none if they have given the party leave.
func (dl dungeonLevel) ownersOf(featureID string) (o owners) {
	if featureID == pileID && !dl.place.pile().Owned || dl.Mode() != crawl.Exploring {
		return owners{}
	}
	people := slices.DeleteFunc(dl.peopleAtHome(), func(p *dungeon.Person) bool { return p.Apart || p.Among && dl.groupUnmet() })
	if slices.ContainsFunc(people, dl.permits) {
		return owners{}
	}
	return owners{dl.watchers(), slices.DeleteFunc(people, func(p *dungeon.Person) bool { return !dl.able(p) })}
}

// permits reports whether a person has given the party leave to take things, and has not since turned against it.
func (g *Game) permits(p *dungeon.Person) bool {
	granted := func(t *dungeon.Topic) bool { return t.Permits && g.saved.People[p.ID].Heard[t.ID] }
	return slices.ContainsFunc(p.Topics, granted) && !battle.IsHostile(g.attitudeOf(p))
}

// caughtAt has the owners of a treasure step in before some members touch it, and reports whether they did.
func (dl dungeonLevel) caughtAt(featureID string, thieves ...*kernel.Creature) bool {
	o := dl.ownersOf(featureID)
	if o.none() || dl.unnoticed(thieves, "theft") {
		return false
	}
	dl.World.Emit(&event.TheftPrevented{})
	if o.group != nil {
		dl.meetResidents(wronged(dl.stanceOf(o.group)), dungeon.CellFeet)
	} else {
		dl.meetPerson(o.people[0], wronged(dl.attitudeOf(o.people[0])), dungeon.CellFeet)
	}
	return true
}

// wronged is the stance of those who have caught a thief.
func wronged(stance string) string {
	if stance == "attacks" {
		return stance
	}
	return "hostile"
}
