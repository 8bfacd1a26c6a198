package play

import (
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// maxSensed bounds what stays in the players' view, so that no content can fill memory.
const maxSensed = 1000

// Reveal tells the players something hidden. From a hook on sense, it stays in
// their view, and is told only when it is new.
func (g *Game) Reveal(found event.Finding) {
	switch g.World.Changed(); {
	case g.sensed == nil:
		g.World.Emit(&event.Revealed{Finding: found})
	case len(*g.sensed) >= maxSensed:
		g.World.Exceed("%s: more than %d things are sensed at once", found.EntryID, maxSensed)
	case !slices.Contains(*g.sensed, found):
		g.World.Spend(len(*g.sensed))
		*g.sensed = append(*g.sensed, found)
	}
}

func (g *Game) sense() {
	if g.saved.Sensed == nil && !g.World.Listens(hook.OnSense) || g.sensed != nil {
		return
	}
	before := g.saved.Sensed
	g.saved.Sensed = g.gatherSensed()
	g.World.Spend(len(before) * len(g.saved.Sensed) / 2)
	for _, found := range g.saved.Sensed {
		if !slices.Contains(before, found) {
			g.World.Emit(&event.Revealed{Finding: found})
		}
	}
}

func (g *Game) gatherSensed() (sensed []event.Finding) {
	g.sensed = &sensed
	defer func() { g.sensed = nil }()
	g.World.Broadcast(hook.OnSense, "")
	return sensed
}
