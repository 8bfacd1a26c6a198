package kernel

import (
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// Capacity is the weight in coins that can be stowed in a holding.
func (w *World) Capacity(h *Holding) int {
	reading := Moment{Amount: h.def.Capacity * h.Count}
	w.fireHolding(hook.ValueCapacity, h, &reading)
	return max(reading.Value(), 0)
}

// CargoLoad is the weight of a holding's cargo, whatever the rule of encumbrance.
func (w *World) CargoLoad(h *Holding) int { return h.Cargo.weight(w.cargoWeight) }

func (w *World) cargoWeight(item *Item) int {
	if w.Spend(1); item.Parcels != nil {
		return bulk(item) + w.weighContents(item)
	}
	return bulk(item)
}

// CheckStow returns the reason why c cannot put those goods in a holding.
func (w *World) CheckStow(c *Creature, h *Holding, refs []string, coins event.Coins) *event.Rejection {
	if refusal := w.CheckPartWith(c, refs, coins); refusal != nil {
		return refusal
	}
	total := w.CargoLoad(h) + coins.Count()
	for _, ref := range refs {
		if item := c.Inventory.Find(ref); item != nil {
			total += w.cargoWeight(item.unit())
		} else {
			total += c.Inventory.Valuables[c.Inventory.valuableAt(ref)].Weight
		}
	}
	if capacity := w.Capacity(h); total > capacity || capacity == 0 {
		return event.Reject("holding.no_room").With("holding", h.ID)
	}
	return nil
}

// AddCargo puts goods in a holding, whatever its capacity, with no event.
func (w *World) AddCargo(h *Holding, loot Loot) {
	w.grown = true
	w.changes++
	w.Spend(len(loot.Items) * len(h.Cargo.Items) / 4)
	if h.Cargo.Merge(loot); len(h.Cargo.Items) > maxStacks {
		w.Exceed("%s would hold more than %d things", h.Label(), maxStacks)
	}
}

// StowIn moves goods that have passed [World.CheckStow] to a holding.
func (w *World) StowIn(h *Holding, c *Creature, refs []string, coins event.Coins) {
	loot, goods := w.Take(c, refs, coins)
	w.AddCargo(h, loot)
	w.Emit(&event.ItemsGiven{Header: Coded("holding.cargo.stowed"), CharacterID: c.ID, RecipientID: h.ID, Goods: goods})
}

// Unload moves goods that a holding has to the pack of c.
func (w *World) Unload(h *Holding, c *Creature, refs []string, coins event.Coins) {
	loot := Loot{Coins: coins}
	h.Cargo.Coins = h.Cargo.Coins.Minus(coins)
	for _, ref := range refs {
		loot.Merge(h.Cargo.takeOne(ref))
	}
	goods := loot.Goods()
	c.Inventory.Merge(loot)
	w.Stow(c, Loot{}) // for its limit on the pack
	w.Emit(&event.ItemsGiven{Header: Coded("holding.cargo.taken"), CharacterID: c.ID, RecipientID: h.ID, Goods: goods})
}

// Stowed returns the first item in any cargo for which like holds, or nil.
func (w *World) Stowed(like func(*Item) bool) *Item {
	for _, h := range w.holdings {
		w.Spend(1 + len(h.Cargo.Items)/4)
		if i := slices.IndexFunc(h.Cargo.Items, like); i >= 0 {
			return h.Cargo.Items[i]
		}
	}
	return nil
}

// unstow takes an item out of whatever cargo has it.
func (w *World) unstow(item *Item) {
	for _, h := range w.holdings {
		w.Spend(1 + len(h.Cargo.Items)/4)
		if i := slices.Index(h.Cargo.Items, item); i >= 0 {
			h.Cargo.Items = slices.Concat(h.Cargo.Items[:i], h.Cargo.Items[i+1:])
		}
	}
}
