package kernel

import "github.com/osr/osr/engine/event"

// loaded returns the equipped ammunition that a shot would use, or nil.
func (a *Attack) loaded() *Item {
	for _, item := range a.Attacker.Inventory.Wielded {
		if item.def.ShotFrom != nil && a.Weapon != nil && a.Missile() && admits(item.def.ShotFrom, a.Weapon.def) {
			return item
		}
	}
	return nil
}

// spendShot uses up one of a stack of ammunition.
func (w *World) spendShot(c *Creature, stack *Item) {
	w.takeOneOf(c, stack)
	if c.Kind == Character {
		w.Emit(&event.ItemConsumed{CharacterID: c.ID, ItemID: stack.TemplateID})
	}
}

// takeOneOf is [World.TakeUnit] for what is lost, which splits a magic stack too.
func (w *World) takeOneOf(c *Creature, item *Item) *Item {
	if item.ID == "" || item.Quantity == 1 {
		return w.TakeUnit(c, item)
	}
	one := *item
	one.Quantity = 1
	item.Quantity--
	return &one
}
