package kernel

import (
	"slices"

	"github.com/osr/osr/engine/event"
)

// Shed has a creature drop some weight: coins, the cheapest first, then
// valuables, then its pack from the newest thing back.
func (w *World) Shed(c *Creature, weight int) {
	var coins event.Coins
	var refs []string
	held, dropped := c.Inventory.Coins.Piles(), coins.Piles()
	for i := range slices.Backward(held[:]) {
		*dropped[i].Count = max(min(*held[i].Count, weight), 0)
		weight -= *dropped[i].Count
	}
	for _, valuable := range c.Inventory.Valuables {
		if weight > 0 {
			refs, weight = append(refs, valuable.ID), weight-valuable.Weight
		}
	}
	for _, item := range slices.Backward(c.Inventory.Items) {
		each := w.weigh(item) / max(item.Quantity, 1)
		for n := 0; n < item.Quantity && weight > 0 && each > 0 && !item.Stuck(); n++ {
			refs, weight = append(refs, item.Ref()), weight-each
		}
	}
	w.Spend(len(refs)*40 + (1+len(refs))*len(c.Inventory.Items))
	if refs == nil && coins.Count() == 0 {
		return
	}
	loot, goods := w.Take(c, refs, coins)
	w.changes++
	w.Emit(&event.ItemsDropped{CharacterID: c.ID, Goods: goods})
	w.Scene.Drop(loot)
}
