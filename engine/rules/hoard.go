package rules

import (
	"encoding/json"
	"fmt"

	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// A Hoard is some treasure as the referee knows it.
type Hoard struct{ loot kernel.Loot }

// RollHoard rolls a treasure type, on the expert tables for magic items or the basic ones.
func (w *World) RollHoard(treasureID string, expert bool) (hoard Hoard, err error) {
	treasure := w.kernel.Catalog.Treasure(treasureID)
	if treasure == nil {
		return hoard, fmt.Errorf("there is no treasure type called %q", treasureID)
	}
	err = w.do(func() { hoard.loot = w.kernel.RollTreasure(treasure, expert) })
	return hoard, err
}

// RollTreasure rolls a treasure type, such as "a". Its magic items are named as they look.
func (w *World) RollTreasure(treasureID string) (event.Goods, error) {
	hoard, err := w.RollHoard(treasureID, w.kernel.Party.Expert())
	return hoard.loot.Goods(), err
}

// Lines names the coins, and then each valuable and item as it really is.
func (h Hoard) Lines() (lines []string) {
	if h.loot.Coins != (event.Coins{}) {
		lines = append(lines, h.loot.Coins.String())
	}
	for _, valuable := range h.loot.Valuables {
		lines = append(lines, valuable.Label())
	}
	for _, item := range h.loot.Items {
		def := item.Template()
		if lines = append(lines, def.Name); item.Quantity != 1 {
			lines[len(lines)-1] = english.Noun{Name: def.Name, Plural: def.Plural}.Lower().Count(item.Quantity)
		}
	}
	return lines
}

// MarshalJSON writes the coins, items and valuables as a save does.
func (h Hoard) MarshalJSON() ([]byte, error) { return json.Marshal(h.loot) }
