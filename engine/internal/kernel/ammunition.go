package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// counted reports whether the attack is a shot or a throw that the rules keep count of. A monster's never is.
func (a *Attack) counted() bool {
	return a.Attacker.world.Rules.Ammunition && a.Attacker.class != nil && a.Weapon != nil && a.Natural == nil && a.Missile()
}

// ammunitionOf returns what a weapon must be fed, or nil if that is nothing or is free.
func ammunitionOf(cat *catalog.Catalog, weapon *catalog.Item) *catalog.Item {
	if weapon.Shoots == "" {
		return nil
	}
	if def := cat.Item(weapon.Shoots); def.Cost == nil || *def.Cost > 0 {
		return def
	}
	return nil
}

// feeds reports whether def is the ordinary ammunition of a weapon.
func feeds(def, weapon *catalog.Item) bool {
	return def.ShotFrom == nil && def.Magic == "" && slices.Contains(def.Lineage, weapon.Shoots)
}

// supplies reports whether def, while its traits work, frees a weapon from needing ammunition.
func supplies(def, weapon *catalog.Item) bool {
	if def.Supplies == nil {
		return def.Has(catalog.Ammunition) && def.Carried && def.ShotFrom == nil
	}
	return admits(def.Supplies, weapon)
}

// needsAmmunition reports whether the shot has to come out of the attacker's own stock.
func (a *Attack) needsAmmunition() bool {
	c := a.Attacker
	if !a.counted() || ammunitionOf(c.world.Catalog, a.Weapon.def) == nil {
		return false
	}
	supplier := func(o Owner) bool { return o.Item != nil && supplies(o.Item.def, a.Weapon.def) }
	return !slices.ContainsFunc(c.owners, supplier) && !a.hooked()
}

// hooked reports whether a hook will take over the spending of the shot.
func (a *Attack) hooked() bool {
	c, w, point := a.Attacker, a.Attacker.world, hook.InsteadAmmunition
	if !c.hearing(point) {
		return false
	}
	m := a.moment()
	calls := w.gather(nil, point, c, &m)
	for _, o := range w.ambient {
		calls = w.appendCalls(calls, o, point)
	}
	return slices.ContainsFunc(calls, func(each call) bool {
		return each.hook.Reaction == nil || w.applies(&each.hook.Reaction.When, c, &m)
	})
}

// readied returns the equipped ammunition that the weapon takes, or nil.
func (a *Attack) readied() *Item {
	for _, item := range a.Attacker.Inventory.Wielded {
		if item.def.ShotFrom != nil && a.Weapon != nil && a.Missile() && admits(item.def.ShotFrom, a.Weapon.def) {
			return item
		}
	}
	return nil
}

// loaded returns the ammunition that a shot would use, or nil: what is
// equipped, then the ordinary kind, then any other that fits.
func (a *Attack) loaded() *Item {
	if item := a.readied(); item != nil || !a.needsAmmunition() {
		return item
	}
	inv, weapon := &a.Attacker.Inventory, a.Weapon.def
	if item := inv.FindLike(func(item *Item) bool { return feeds(item.def, weapon) }); item != nil {
		return item
	}
	return inv.FindLike(func(item *Item) bool {
		return admits(item.def.ShotFrom, weapon) || item.def.ShotFrom == nil && slices.Contains(item.def.Lineage, weapon.Shoots)
	})
}

// CheckAmmunition returns a rejection if the attack is a shot with nothing to shoot.
func (w *World) CheckAmmunition(a *Attack) *event.Rejection {
	if !a.needsAmmunition() || a.loaded() != nil {
		return nil
	}
	return event.Reject("combat.attack.no_ammunition").With("attacker", a.Attacker.ID).With("item", a.Weapon.def.Shoots)
}

// CanSpare reports whether a careful creature would loose a missile weapon unbidden:
// it has a shot that is not being saved, and is not throwing away its last blade.
func (c *Creature) CanSpare(weapon *Item) bool {
	a := Attack{Attacker: c, Weapon: weapon, Distance: catalog.MeleeReach + 1}
	switch {
	case a.needsAmmunition():
		return a.readied() != nil || c.Inventory.FindLike(func(item *Item) bool { return feeds(item.def, weapon.def) }) != nil
	case !a.throws() || !weapon.def.Has(catalog.Melee) || a.hurled() != weapon:
		return true
	}
	return slices.ContainsFunc(c.Inventory.Wielded, func(item *Item) bool {
		return item != weapon && item.def.Has(catalog.Weapon) && item.def.Has(catalog.Melee)
	})
}

// throws reports whether the attack parts its maker from a weapon.
func (a *Attack) throws() bool {
	return a.counted() && a.Weapon.def.Has(catalog.Thrown) && !a.Weapon.def.Has(catalog.Splash) &&
		a.Attacker.world.CheckRelease(a.Attacker, a.Weapon) == nil
}

// hurled returns what a throw loses: a spare from the pack, or else the weapon in hand.
func (a *Attack) hurled() *Item {
	for _, item := range a.Attacker.Inventory.Items {
		if item.Ref() == a.Weapon.Ref() {
			return item
		}
	}
	return a.Weapon
}

// spendMissile uses up what an attack has shot or thrown. No hook saves ammunition that is equipped.
func (w *World) spendMissile(a *Attack, m *Moment) {
	switch {
	case a.shot != nil:
		w.spendShot(a.Attacker, a.shot)
	case a.Weapon == nil || !a.Missile():
	case w.Hears(hook.InsteadAmmunition, a.Attacker):
		loosed := *a
		w.Step(hook.InsteadAmmunition, a.Attacker, new(m.fresh()), func(*Moment) { w.loose(&loosed) })
		a.Thrown = loosed.Thrown
	case a.throws():
		w.loose(a)
	}
}

// loose is the default of that step: a thrown weapon falls to the floor, and an ordinary shot is gone.
func (w *World) loose(a *Attack) {
	c, weapon := a.Attacker, a.Weapon
	if a.throws() && c.Inventory.IsEquipped(weapon) {
		thrown := w.TakeUnit(c, a.hurled())
		a.Thrown = &Thrown{Mark: w.MarkOf(thrown), FromHand: !c.Inventory.IsEquipped(weapon)}
		fallen := Loot{Items: []*Item{thrown}}
		told := event.Header{Visibility: event.Referee} // the players have just heard of the throw
		w.Emit(&event.ItemsDropped{Header: told, CharacterID: c.ID, Goods: fallen.Goods()})
		w.Scene.Drop(fallen)
	} else if a.counted() && ammunitionOf(w.Catalog, weapon.def) != nil {
		if stack := c.Inventory.FindLike(func(item *Item) bool { return feeds(item.def, weapon.def) }); stack != nil {
			w.spendShot(c, stack)
		}
	}
}

// A Thrown is a weapon that lies where it was thrown.
type Thrown struct {
	Mark     string `json:"mark"`
	FromHand bool   `json:"from_hand,omitempty"` // and not a spare
}

// Retrieve gives a creature back what it threw, if that still lies loose.
func (w *World) Retrieve(c *Creature, thrown []Thrown) {
	var back Loot
	var readied []*Item
	for _, each := range thrown {
		if item, holder := w.Marked(each.Mark); item != nil && holder == nil {
			w.Scene.Lift(item)
			back.Items = append(back.Items, item)
			if each.FromHand {
				readied = append(readied, item)
			}
		}
	}
	if back.Empty() {
		return
	}
	w.Acquire(c, back, "treasure")
	for _, item := range readied {
		if w.CheckEquip(c, item) == nil {
			w.Equip(c, item)
		}
	}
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

// wanting returns the ammunition that weapons among some items lack, each kind once.
func wanting(cat *catalog.Catalog, items []*catalog.Item) (lacking []*catalog.Item) {
	for _, weapon := range items {
		def := ammunitionOf(cat, weapon)
		serves := func(other *catalog.Item) bool { return feeds(other, weapon) || supplies(other, weapon) }
		if def != nil && !slices.Contains(lacking, def) && !slices.ContainsFunc(items, serves) {
			lacking = append(lacking, def)
		}
	}
	return lacking
}

// supply gives an adventurer one lot of the ammunition for each weapon that lacks it.
func (w *World) supply(c *Creature) {
	if !w.Rules.Ammunition || c.class == nil {
		return
	}
	var items []*catalog.Item
	for item := range c.Inventory.All {
		items = append(items, item.def)
	}
	for _, def := range wanting(w.Catalog, items) {
		w.Stow(c, Loot{Items: []*Item{w.NewItem(def, def.Lot)}})
	}
}

// Supplied returns a sheet that also carries one lot of the ammunition for each weapon that lacks it.
func Supplied(cat *catalog.Catalog, rules catalog.Ruleset, s catalog.Sheet) catalog.Sheet {
	if !rules.Ammunition {
		return s
	}
	var items []*catalog.Item
	for _, id := range slices.Concat(s.Equipped, s.Carried) {
		if def := cat.Item(id); def != nil {
			items = append(items, def)
		}
	}
	for _, def := range wanting(cat, items) {
		s.Carried = append(slices.Clip(s.Carried), def.ID)
	}
	return s
}
