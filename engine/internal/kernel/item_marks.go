package kernel

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/ledger"
)

const markPrefix = "thing"

func isMark(target string) bool { return strings.HasPrefix(target, markPrefix+"-") }

// MarkOf returns the name by which effects and state follow one very item.
func (w *World) MarkOf(item *Item) string {
	if item.Mark == "" {
		item.Mark = w.NewID(markPrefix)
	}
	return item.Mark
}

// Marked returns the item with a mark, or nil if it is no more, and who has it.
func (w *World) Marked(mark string) (*Item, *Creature) {
	marked := func(item *Item) bool { return item.Mark == mark }
	for _, c := range slices.Concat(w.creatures, w.absent) {
		w.Spend(2 + len(c.Inventory.Items)/4)
		if item := c.Inventory.FindLike(marked); item != nil {
			return item, c
		}
	}
	if item := w.Stowed(marked); item != nil {
		return item, nil
	}
	return w.Scene.Lying(marked), nil
}

// EffectsOn returns the effects on an item, oldest first.
func (w *World) EffectsOn(item *Item) []*ledger.Effect {
	if item.Mark == "" {
		return nil
	}
	w.Spend(1 + len(w.Ledger.Effects)/4)
	return w.Ledger.On(item.Mark, "")
}

// appendOwners adds what the item is, and the abilities that this one alone has.
func (i *Item) appendOwners(owners []Owner, holder *Creature) []Owner {
	owners = appendOwner(owners, Owner{Traits: &i.def.Traits, Subject: holder, Item: i})
	for _, ability := range i.abilities {
		owners = appendOwner(owners, Owner{Traits: &ability.Traits, Subject: holder, Item: i, ability: ability})
	}
	return owners
}

func (w *World) appendItemEffects(owners []Owner, holder *Creature, item *Item) []Owner {
	for _, e := range w.EffectsOn(item) {
		owners = appendOwner(owners, Owner{Traits: &e.Def.Traits, Subject: holder, Item: item, Effect: e})
	}
	return owners
}

// Detach takes an item from whoever has it, or off the floor, with no event.
func (w *World) Detach(item *Item) {
	if holder := w.HolderOf(item); holder != nil {
		w.takeStack(holder, item)
	} else {
		w.unstow(item)
		w.Scene.Lift(item)
	}
	w.changes++
}

// Destroy does away with some of a stack, or all of it and the effects on it.
func (w *World) Destroy(item *Item, count int) {
	holder, lost := w.HolderOf(item), *item
	lost.Quantity = min(count, item.Quantity)
	if count < item.Quantity {
		item.Quantity -= count
		w.changes++
	} else {
		for _, e := range w.EffectsOn(item) {
			w.Release(e)
		}
		w.Detach(item)
	}
	if holder != nil {
		loot := Loot{Items: []*Item{&lost}}
		w.Emit(&event.ItemsRemoved{Header: holder.private(), CharacterID: holder.ID, Goods: loot.Goods()})
	}
}

// Remake turns an item into one of another kind, in the same hand or pack.
func (w *World) Remake(item *Item, def *catalog.Item) {
	holder := w.HolderOf(item)
	equipped := holder != nil && holder.Inventory.IsEquipped(item)
	if holder != nil {
		w.takeStack(holder, item)
	}
	made, spilled := w.NewItem(def, item.Quantity), w.Contents(item)
	made.Mark = item.Mark
	*item = *made
	switch w.changes++; {
	case equipped && w.CheckEquip(holder, item) == nil:
		w.Equip(holder, item)
	case holder != nil:
		spilled.Items = append(spilled.Items, item)
		w.Stow(holder, spilled)
	}
}
