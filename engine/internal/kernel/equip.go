package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/lists"
)

const ringSlots = 2

func admits(allowed []string, item *catalog.Item) bool {
	return slices.ContainsFunc(allowed, func(word string) bool { return word == "any" || item.Is(word) })
}

// classRefusal returns the code for a class that may not equip an item, or "".
func (c *Creature) classRefusal(item *Item) string {
	def, class := item.def, c.class
	switch {
	case class == nil:
	case def.Has(catalog.Shield) && !admits(class.Armour, def):
		return "shield_forbidden"
	case def.Has(catalog.Armour) && len(class.Armour) == 0:
		return "armour_forbidden"
	case def.Has(catalog.Armour) && !admits(class.Armour, item.Base()):
		return "armour_not_allowed"
	case def.Has(catalog.Weapon) && def.UsableBy == nil && !admits(class.Weapons, def):
		return "weapon_not_allowed"
	case def.Has(catalog.Weapon) && admits(class.TooBig, def):
		return "weapon_forbidden"
	}
	return ""
}

func (c *Creature) mayUse(def *catalog.Item) bool {
	return def.UsableBy == nil || c.isAny(def.UsableBy)
}

// CanUse reports whether the creature's class can do anything with an item.
func (c *Creature) CanUse(item *Item) bool { return c.classRefusal(item) == "" && c.mayUse(item.def) }

// CanUseKind is [Creature.CanUse] for an everyday item that has not been made.
func (c *Creature) CanUseKind(def *catalog.Item) bool {
	return c.CanUse(&Item{TemplateID: def.ID, def: def})
}

// CheckEquip returns the reason why c cannot wear or wield an item.
func (w *World) CheckEquip(c *Creature, item *Item) *event.Rejection {
	def, inv := item.def, &c.Inventory
	twoHanded := func(held *Item) bool { return held.def.Has(catalog.TwoHanded) }
	code, displaced := c.classRefusal(item), inv.displacedBy(item)
	switch {
	case code != "":
	case twoHanded(item) && inv.Shield != nil, def.Has(catalog.Shield) && slices.ContainsFunc(inv.Wielded, twoHanded):
		code = "two_handed_with_shield"
	case !c.mayUse(def):
		code = "not_usable"
	case !def.Has(catalog.Melee|catalog.Missile|catalog.Armour|catalog.Shield|catalog.Ring|catalog.Worn) && def.ShotFrom == nil:
		code = "not_equippable"
	case def.Has(catalog.Ring) && len(inv.Rings) >= ringSlots:
		return event.Reject("items.ring.hands_full").With("item", item.Ref())
	case displaced != nil && w.CheckRelease(c, displaced) != nil:
		return w.CheckRelease(c, displaced)
	default:
		return w.Allows(hook.AllowEquip, c, &Moment{Source: c, Target: c, Item: item})
	}
	return event.Reject("items.equip."+code).With("class", c.ClassID).With("item", item.Ref())
}

func (inv *Inventory) displacedBy(item *Item) *Item {
	switch {
	case item.def.Has(catalog.Armour):
		return inv.Armour
	case item.def.Has(catalog.Shield):
		return inv.Shield
	}
	return nil
}

// Equip readies an item, from c's pack or from nowhere, that has passed
// [World.CheckEquip]. Gear moves whole, and anything else one unit.
func (w *World) Equip(c *Creature, item *Item) {
	inv := &c.Inventory
	if displaced := inv.displacedBy(item); displaced != nil {
		w.Unequip(c, displaced)
	}
	if unit := item.unit(); unit != item && !item.isGear() {
		item.Quantity--
		item = unit
	} else if slices.Contains(inv.Items, item) {
		inv.remove(item)
	}
	switch {
	case item.def.Has(catalog.Armour):
		inv.Armour = item
	case item.def.Has(catalog.Shield):
		inv.Shield = item
	case item.def.Has(catalog.Ring):
		inv.Rings = append(inv.Rings, item)
	default:
		inv.Wielded = append(inv.Wielded, item)
	}
	if w.byID[c.ID] == c { // a character being made is refreshed as it joins
		c.refresh()
		w.Fire(hook.OnEquip, c, &Moment{Source: c, Target: c, Item: item})
	}
}

// Unequip puts an equipped item at the end of c's pack.
func (w *World) Unequip(c *Creature, item *Item) {
	w.takeStack(c, item)
	w.Stow(c, Loot{Items: []*Item{item}})
}

// Identify makes a magic item known to the players, and reveals any curse.
func (w *World) Identify(holder *Creature, item *Item) {
	if item == nil || item.ID == "" {
		return
	}
	if !item.Identified {
		item.Identified = true
		known := &event.ItemIdentified{
			InstanceID: item.ID, TemplateID: item.SeemingID(), DisplayName: item.Label(), DisplayNamePlural: item.LabelPlural(),
		}
		if slices.Contains(w.Party, holder) {
			known.CharacterID = holder.ID
		}
		w.Emit(known)
	}
	if item.def.Cursed && !item.CurseRevealed {
		w.Bind(holder, item)
	}
}

// Bind sticks a magic item to its holder, until the curse is lifted.
func (w *World) Bind(holder *Creature, item *Item) {
	if item.ID != "" && !item.Stuck() {
		item.CurseRevealed, item.CurseLifted = true, false
		w.changes++
		w.Emit(&event.CurseRevealed{Header: holder.private(), CharacterID: holder.ID, InstanceID: item.ID, TemplateID: item.SeemingID()})
	}
}

// StuckWeapon returns the cursed melee weapon that is bound to the hand, or nil.
func (inv *Inventory) StuckWeapon() *Item {
	return lists.Find(inv.Wielded, func(item *Item) bool { return item.Stuck() && item.def.Has(catalog.Melee) })
}
