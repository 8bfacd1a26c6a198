package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
)

// Outfit gives a creature new items, and readies those that it can use. It is
// taken to change hands as it needs, so a shield does not bar a bow.
func (w *World) Outfit(c *Creature, ids []string) {
	for _, id := range ids {
		w.Spend(20)
		def := w.Catalog.Item(id)
		if item := w.NewItem(def, max(def.Lot, 1)); def.Has(catalog.Weapon|catalog.Armour|catalog.Shield) && c.CanUse(item) {
			w.Equip(c, item)
		} else {
			w.Stow(c, Loot{Items: []*Item{item}})
		}
	}
	w.supply(c)
	w.changes++
}

// armed returns a monster's stat block as its gear alters it.
func (c *Creature) armed() *catalog.Monster {
	inv := &c.Inventory
	if inv.Armour == nil && inv.Wielded == nil {
		return c.template
	}
	form := *c.template
	if inv.Armour != nil && inv.Armour.Base().AC != nil {
		form.AC = *inv.Armour.Base().AC - inv.Armour.def.Bonus
		if inv.Shield != nil {
			form.AC -= inv.Shield.def.ACBonus + inv.Shield.def.Bonus
		}
	}
	form.Attacks = nil
	blade, bow := c.weaponFor(false), c.weaponFor(true)
	var shot []catalog.Attack
	for _, routine := range c.template.Attacks {
		routine = slices.Clone(routine)
		for i, attack := range routine {
			if attack.ByWeapon && blade != nil {
				routine[i] = c.wielding(attack, blade)
			}
			if attack.ByWeapon && bow != nil {
				shot = []catalog.Attack{c.wielding(attack, bow)}
				shot[0].Range = bow.def.Ranges[2]
			}
		}
		form.Attacks = append(form.Attacks, routine)
	}
	if shot != nil {
		form.Attacks = append(form.Attacks, shot)
	}
	return &form
}

// weaponFor returns what a monster strikes or shoots with. It throws nothing that it could strike with.
func (c *Creature) weaponFor(shooting bool) *Item {
	for _, item := range c.Inventory.Wielded {
		if item.def.Has(catalog.Weapon) && item.def.Has(catalog.Melee) != shooting {
			return item
		}
	}
	return nil
}

// wielding returns an attack as it is made with a weapon. One of several blows has a blow for each such weapon.
func (c *Creature) wielding(attack catalog.Attack, weapon *Item) catalog.Attack {
	attack.Name, attack.Damage = weapon.attackName(c), weapon.def.Damage
	if !c.world.Rules.VariableWeaponDamage {
		attack.Damage = c.world.System.FlatDamage
	}
	attack.Damage.Modifier += attack.WeaponBonus
	if attack.Count > 1 {
		attack.Count = 0
		for _, item := range c.Inventory.Wielded {
			attack.Count += asInt(item.def == weapon.def)
		}
	}
	return attack
}

// WeaponOf returns the weapon with which a monster makes one of its attacks, or nil.
func (c *Creature) WeaponOf(attack *catalog.Attack) *Item {
	if attack == nil || !attack.ByWeapon || c.template == nil {
		return nil
	}
	return c.weaponFor(attack.Range > 0)
}
