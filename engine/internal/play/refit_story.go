package play

import (
	"maps"
	"slices"

	"github.com/osr/osr/engine/dungeon"
)

// A storyOutline has a part for each trigger, quest and objective. Its Text is
// what it tells, Holds is what it gives, and Sort is what it waits for. The Area
// of an objective is its quest.
type storyOutline struct {
	Triggers   []part `json:"triggers,omitempty"`
	Quests     []part `json:"quests,omitempty"`
	Objectives []part `json:"objectives,omitempty"`
}

func outlineStory(adventure *dungeon.Adventure) (story storyOutline) {
	for _, t := range adventure.Triggers {
		story.Triggers = append(story.Triggers, part{
			ID: t.ID, Text: digestOfTold(t.Narrative), Holds: digestOf(t.Consequences), Sort: digestOf(digestOf(t.When) + digestOf(t.Conditions)),
		})
	}
	for _, q := range adventure.Quests {
		var goals []string
		for _, o := range q.Objectives {
			goals = append(goals, digestOf(o.When))
			story.Objectives = append(story.Objectives, part{
				ID: o.ID, Area: q.ID, Name: digestOf(o.Name), Text: digestOfTold(o.Narrative), Sort: digestOf(o.When),
			})
		}
		story.Quests = append(story.Quests, part{
			ID: q.ID, Name: digestOf(q.Name), Text: digestOfTold(q.Narrative), Holds: digestOf(q.Rewards), Sort: digestOf(goals),
		})
	}
	return story
}

func digestOfTold(told dungeon.Narrative) string {
	if digestOf(told) == digestOf(dungeon.Narrative{}) {
		return ""
	}
	return digestOf(told)
}

var (
	storyTests = []test{
		{sameID | sameText | sameHolds | sameSort, 0},
		{sameName | sameText | sameHolds | sameSort, 0},
		{sameText | sameHolds | sameSort, 0},
		{sameID, 0},
		{sameName, sameName},
		{sameSort | sameText, sameText},
		{sameSort | sameHolds, sameHolds},
	}
	triggerTests = append(slices.Clip(storyTests), test{sameText | sameHolds, sameText | sameHolds})
	// Many triggers may wait for the same thing, but one goal makes one objective.
	objectiveTests = append(slices.Clip(storyTests), test{sameSort, 0})
)

// followStory follows each trigger, quest and objective to its new id, so that nothing pays twice or must be done again.
func (e *edit) followStory(before storyOutline) {
	s, after := &e.game.saved, outlineStory(e.game.Adventure)
	triggers := pairStory(before.Triggers, after.Triggers, triggerTests)
	for _, t := range triggers {
		if t.twin == nil && s.Fired[t.ID] {
			e.unmatched = append(e.unmatched, "the trigger "+t.ID)
		}
	}
	rekey(s.Fired, triggers)

	quests, was, is := pairStory(before.Quests, after.Quests, storyTests), byQuest(before.Objectives), byQuest(after.Objectives)
	for _, q := range quests {
		switch state := s.Quests[q.ID]; {
		case state == nil:
		case q.twin == nil:
			e.unmatched = append(e.unmatched, "the quest "+q.ID)
		default:
			e.followObjectives(state, pairStory(was[q.ID], is[q.twin.ID], objectiveTests))
		}
	}
	rekey(s.Quests, quests)
}

func (e *edit) followObjectives(state *questState, objectives []*candidate) {
	for _, o := range objectives {
		if o.twin == nil && slices.Contains(state.Completed, o.ID) {
			e.unmatched = append(e.unmatched, "the objective "+o.ID)
		} else if o.twin == nil {
			state.Shortened = true
		}
	}
	state.Completed, state.Revealed = relist(state.Completed, objectives), relist(state.Revealed, objectives)
}

func byQuest(objectives []part) (grouped map[string][]part) {
	for _, o := range objectives {
		put(&grouped, o.Area, append(grouped[o.Area], o))
	}
	return grouped
}

// pairStory returns the old parts, with their twins.
func pairStory(before, after []part, tests []test) []*candidate {
	candidates := func(parts []part) (all []*candidate) {
		for i := range parts {
			all = append(all, &candidate{part: &parts[i]})
		}
		return all
	}
	old := candidates(before)
	pair(old, candidates(after), tests)
	return old
}

// rekey moves what is kept of each part to the id of its twin. Ids may have changed places.
func rekey[V any](kept map[string]V, parts []*candidate) {
	moved := map[string]V{}
	for _, p := range parts {
		if p.twin != nil {
			move(kept, p.ID, &moved, p.twin.ID)
		}
	}
	for _, p := range parts {
		if p.twin != nil {
			delete(kept, p.twin.ID)
			move(moved, p.twin.ID, &kept, p.twin.ID)
		}
	}
}

// relist is [rekey] for a list of ids.
func relist(ids []string, parts []*candidate) []string {
	listed := map[string]bool{}
	for _, id := range ids {
		listed[id] = true
	}
	rekey(listed, parts)
	return slices.Sorted(maps.Keys(listed))
}
