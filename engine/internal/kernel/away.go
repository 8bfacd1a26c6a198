package kernel

import (
	"slices"

	"github.com/osr/osr/engine/event"
)

// Where a creature can be away, besides on a cell.
const (
	Nowhere = "nowhere" // until it is recalled
	InTown  = "town"
)

// SendAway parts a creature from the party's company. It keeps its gear and its
// effects, and comes back when it is recalled or the party reaches that place.
// A party is never left with no members: its only one dies instead.
func (w *World) SendAway(c *Creature, place string) {
	switch {
	case w.byID[c.ID] != c:
	case c.Away != "":
		c.Away = place
	case len(w.Party) == 1 && w.Party[0] == c:
		w.Kill(&Moment{Target: c}, false)
	default:
		w.Emit(&event.CreatureAway{Header: w.witnessed(c, "session.creature.left"), TargetID: c.ID})
		w.Scene.Leave(c)
		w.creatures, w.Party, w.absent, c.Away = without(w.creatures, c), without(w.Party, c), append(w.absent, c), place
		w.changes++
		w.gatherAuras()
	}
}

// LiesHere reports whether c is a dead stranger whom content has kept in play on the party's cell.
func (w *World) LiesHere(c *Creature) bool {
	return c.Away == w.place && c.Side != PartySide && !c.Alive()
}

// witnessed hides the coming or going of a stranger whom the party has not met, or who is dead.
func (w *World) witnessed(c *Creature, code string) event.Header {
	if _, met := w.Scene.Distance(c, w.Party[0]); c.Side != PartySide && (!met || !c.Alive() || !w.Scene.Engaged() || w.Scene.Mustering()) {
		return event.Header{Code: code, Visibility: event.Referee}
	}
	return Coded(code)
}

// Recall brings back creatures of one side who are away: a member to the rear
// of the party, and foes into an encounter.
func (w *World) Recall(creatures []*Creature) {
	var back []*Creature
	for _, c := range creatures {
		w.Spend(1 + len(w.absent)/4)
		if c.Away == "" || w.byID[c.ID] != c {
			continue
		}
		w.absent, w.creatures, c.Away, back = without(w.absent, c), append(w.creatures, c), "", append(back, c)
		if c.Kind == Character {
			c.Side, w.Party = PartySide, append(slices.Clip(w.Party), c)
		}
		w.Emit(&event.CreatureAway{Header: w.witnessed(c, "session.creature.returned"), TargetID: c.ID})
	}
	if back != nil {
		w.changes++
		w.gatherAuras()
		w.Scene.Return(back)
	}
}
