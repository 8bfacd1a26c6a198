package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
)

const (
	maxKept   = 32 << 20 // bytes of state, effects and items in one world
	itemBytes = 250
)

// audit bounds what piles up over many commands.
func (w *World) audit() {
	kept := weighStates(w.states) + w.weighHoldings()
	for _, e := range w.Ledger.Effects {
		kept += e.State.Weight() + e.Def.Weight
	}
	weigh := func(item *Item) (found bool) {
		kept += item.bytes()
		return false
	}
	w.Scene.Lying(weigh)
	for _, c := range slices.Concat(w.creatures, w.absent) {
		if c.template != nil {
			kept += c.template.Weight
		}
		kept += weighStates(c.State) + itemBytes*(len(c.Memorized)+len(c.Inventory.Valuables))
		c.Inventory.FindLike(weigh)
	}
	if kept > maxKept {
		w.Exceed("this game's state, effects and items would take more than %d MB", maxKept>>20)
	}
}

// bytes is about the memory that an item takes, with all that is in it.
func (i *Item) bytes() int {
	bytes := itemBytes + 16*len(i.Spells) + weighStates(i.State)
	for _, p := range i.Parcels {
		bytes += itemBytes * len(p.Valuables)
		for _, inside := range p.Items {
			bytes += inside.bytes()
		}
	}
	return bytes
}

func weighStates(states map[string]catalog.Value) (bytes int) {
	for _, state := range states {
		bytes += state.Weight()
	}
	return bytes
}
