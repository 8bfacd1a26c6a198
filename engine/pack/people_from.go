package pack

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/tree"
)

// borrowFactions adds those of an adventure whose dungeons are placed here. One with the id of a faction here is that faction.
func (d *drawing) borrowFactions(l *loan) {
	cast := &d.adventure.Cast
	for _, f := range l.copy.Cast.Factions {
		if cast.Faction(f.ID) == nil {
			cast.AddFaction(f)
		}
	}
	for _, site := range l.taken {
		for _, level := range site.Levels {
			for _, area := range level.Areas {
				if e := area.Encounter; e != nil && e.Faction != nil {
					e.Faction = cast.Faction(e.Faction.ID)
				}
			}
		}
	}
}

// borrowPeople adds those of each adventure whose dungeons are placed here, unless someone here has the same id.
func (d *drawing) borrowPeople() {
	cast := &d.adventure.Cast
	for _, l := range d.loans {
		for _, p := range l.copy.Cast.People {
			switch other := cast.Person(p.ID); {
			case other == nil:
				d.resettle(p, l)
				cast.AddPerson(p)
			case other.Borrowed:
				d.fault(&l.from.Mark, "this dungeon and an earlier one both bring someone with the id %q", p.ID).
					Hint("rename one, with a patch or an extends")
			}
		}
	}
}

// resettle gives a borrowed person this adventure's ids. Townsfolk come with the story, to the town that
// stands for theirs or else the first, and those who live anywhere else that was not placed are nowhere.
func (d *drawing) resettle(p *dungeon.Person, l *loan) {
	switch p.Borrowed = true; {
	case p.Home.TownID != "" && l.from.Story:
		p.Home = dungeon.Home{TownID: cmp.Or(l.townIn(d.adventure, p.Home.TownID), d.adventure.Town.ID())}
	case p.Home.TownID != "" || !l.rename(&p.Home.DungeonID):
		p.Home = dungeon.Home{}
	}
	if p.Faction != nil {
		p.Faction = d.adventure.Cast.Faction(p.Faction.ID)
	}
	for _, t := range p.Topics {
		if t.QuestID != "" {
			t.QuestID = l.prefix + t.QuestID
		}
		for i, id := range t.Outcome.Reveals {
			if t.Outcome.Reveals[i] = l.IDs[id]; l.copy.Cast.Faction(id) != nil {
				t.Outcome.Reveals[i] = id
			}
		}
		absent := func(id string) bool { return d.adventure.CheckRevealed(tree.Place{}, id) != nil }
		t.Outcome.Reveals = slices.DeleteFunc(t.Outcome.Reveals, absent)
		for i, command := range t.Consequences {
			t.Consequences[i] = l.command(command)
		}
		t.Consequences = slices.DeleteFunc(t.Consequences, func(command catalog.Value) bool { return command == nil })
	}
}
