package event

import "slices"

// A Line is one passage of a game's story. Its text may hold anything that a
// pack or player wrote: escape it for where it is shown.
type Line struct {
	Text       string
	Kind       LineKind
	Visibility Visibility
	Event      Event // the first that it tells of, or nil
}

// A LineKind lets a front end set some lines apart.
type LineKind string

// The kinds of line.
const (
	Prose    LineKind = "prose"
	Heading  LineKind = "heading"  // the name of a place or an adventure
	Footstep LineKind = "footstep" // what a map shows by itself
	Refusal  LineKind = "refusal"
)

// Story returns the events that are worth a line each. It leaves out those that
// say nothing, or what another says: the condition that comes with a death, a
// healing of no hit points, a meal, an item that turns into an animal.
func Story(events []Event) []Event {
	told := make([]Event, 0, len(events))
	for i, e := range events {
		if !needless(e, events[:i], events[i+1:]) {
			told = append(told, e)
		}
	}
	return told
}

func needless(e Event, before, after []Event) bool {
	dies := func(id string, neighbour []Event) bool {
		return slices.ContainsFunc(neighbour, func(e Event) bool { death, ok := e.(*Death); return ok && death.TargetID == id })
	}
	switch e := e.(type) {
	case *ConditionGained:
		return dies(e.TargetID, after[:min(len(after), 1)])
	case *HitPointsReported:
		return dies(e.TargetID, before[max(len(before)-1, 0):]) || e.CurrentHP <= 0 && dies(e.TargetID, after[:min(len(after), 2)])
	case *HealingApplied:
		return e.Amount == 0 && e.Code == "combat.healing.applied"
	case *Provisions:
		return e.Code == "exploration.provisions.consumed"
	case *ItemsRemoved:
		return becameAlly(e, before)
	}
	return false
}

// becameAlly reports whether an item has just been acquired, and has given way to a creature.
func becameAlly(removed *ItemsRemoved, before []Event) bool {
	const nearby = 20 // events
	joined := false
	for _, e := range slices.Backward(before[max(len(before)-nearby, 0):]) {
		switch e := e.(type) {
		case *MonstersSpawned, *EncounterGroupJoined:
			joined = true
		case *ItemAcquired:
			return joined && e.CharacterID == removed.CharacterID && len(removed.ItemIDs) > 0 && slices.Contains(e.ItemIDs, removed.ItemIDs[0])
		}
	}
	return false
}
