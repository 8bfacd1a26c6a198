package play

import (
	"slices"

	"github.com/osr/osr/engine/dungeon"
)

// A castOutline has a part for each faction, person and topic, with fields as in a [storyOutline].
// The Area of a topic is its person.
type castOutline struct {
	Factions []part `json:"factions,omitempty"`
	People   []part `json:"people,omitempty"`
	Topics   []part `json:"topics,omitempty"`
}

func outlineCast(cast *dungeon.Cast) (o castOutline) {
	for _, f := range cast.Factions {
		o.Factions = append(o.Factions, part{ID: f.ID, Name: digestOf(f.Name), Text: digestOf(f.Description + f.Notes)})
	}
	for _, p := range cast.People {
		var said []string
		for _, t := range p.Topics {
			said = append(said, t.Says)
			o.Topics = append(o.Topics, part{ID: t.ID, Area: p.ID, Name: digestOf(t.Label), Text: digestOf(t.Says)})
		}
		o.People = append(o.People, part{
			ID: p.ID, Name: digestOf(p.Name), Text: digestOf(p.Description + p.Greeting + p.Notes), Holds: digestOf(said), Sort: digestOf(p.Home),
		})
	}
	return o
}

var castTests = []test{
	{sameID | sameName | sameText | sameHolds, 0},
	{sameName | sameText | sameHolds, 0},
	{sameText | sameHolds | sameSort, sameText | sameHolds},
	{sameID, 0},
	{sameName, sameName},
	{sameText, sameText},
	{sameHolds, sameHolds},
}

// followCast follows each faction, person and topic to its new id, so that nobody forgets, comes back to life or pays twice.
func (e *edit) followCast(before castOutline) {
	s, after := &e.game.saved, outlineCast(e.game.cast())
	factions := pairStory(before.Factions, after.Factions, castTests)
	for _, f := range factions {
		if _, kept := s.Factions[f.ID]; kept && f.twin == nil {
			e.unmatched = append(e.unmatched, "the faction "+f.ID)
		}
	}
	if i := slices.IndexFunc(factions, func(f *candidate) bool { return f.ID == s.Roaming && f.twin != nil }); i >= 0 {
		s.Roaming = factions[i].twin.ID
	}
	rekey(s.Factions, factions)

	people, was, is := pairStory(before.People, after.People, castTests), byQuest(before.Topics), byQuest(after.Topics)
	renamed := map[string]string{}
	for _, p := range people {
		switch state, kept := s.People[p.ID]; {
		case !kept:
		case p.twin == nil:
			e.unmatched = append(e.unmatched, "the person "+p.ID)
		default:
			renamed[p.ID] = p.twin.ID
			e.followTopics(state.Heard, p.ID, pairStory(was[p.ID], is[p.twin.ID], castTests))
		}
	}
	rekey(s.People, people)
	for creature, id := range s.InPlay {
		if s.InPlay[creature] = renamed[id]; renamed[id] == "" {
			delete(s.InPlay, creature)
		}
	}
	s.Talking = renamed[s.Talking]
}

func (e *edit) followTopics(heard map[string]bool, personID string, topics []*candidate) {
	for _, t := range topics {
		if t.twin == nil && heard[t.ID] {
			e.unmatched = append(e.unmatched, "the topic "+personID+"."+t.ID)
		}
	}
	rekey(heard, topics)
}
