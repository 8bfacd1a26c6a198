package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/kernel"
)

func (g *Game) supplies() crawl.SuppliesView {
	view := crawl.SuppliesView{PurseCP: g.commonPurse(nil).worthCP()}
	for i, member := range g.World.Party.Living() {
		if days := countTagged(member, catalog.Ration); i == 0 || days < view.FoodDays {
			view.FoodDays = days
		}
		view.LightTurns += lightTurns(member)
	}
	return view
}

// countItems counts a creature's everyday items of some sort. Magic ones could give away what they are.
func countItems(c *kernel.Creature, like func(*catalog.Item) bool) (count int) {
	for item := range c.Inventory.All {
		if item.ID == "" && like(item.Template()) {
			count += item.Quantity
		}
	}
	return count
}

func countTagged(c *kernel.Creature, kind catalog.ItemKind) int {
	return countItems(c, func(def *catalog.Item) bool { return def.Has(kind) })
}

// turnsOfLight is the least that one lighting of an item gives to its bearer.
func turnsOfLight(def *catalog.Item) int {
	if def.Burns == nil || def.Burns.Poured || def.Burns.Effect.Light == nil {
		return 0
	}
	return def.Burns.Effect.Duration.Least() / catalog.Turn
}

func lightTurns(c *kernel.Creature) (turns int) {
	for _, item := range distinct(slices.Collect(c.Inventory.All)) {
		if def := item.Template(); item.ID == "" && turnsOfLight(def) > 0 {
			fuel := cmp.Or(def.Burns.Fuel, def.ID)
			turns += turnsOfLight(def) * countItems(c, func(other *catalog.Item) bool { return other.ID == fuel })
		}
	}
	return turns
}

// wareView describes an item of the shop, at its listed price.
func (g *Game) wareView(def *catalog.Item) crawl.PriceView {
	ware := crawl.PriceView{
		ID: def.ID, Name: cmp.Or(def.ListedAs, def.Name), CostCP: int(*def.Cost), Lot: def.Lot,
		Kind: wareKind(def), RangeFeet: def.Ranges[2], ACBonus: def.ACBonus, Weight: def.Weight,
	}
	if def.AC != nil {
		ware.AC = new(*def.AC)
	}
	if damage := def.Damage; def.Has(catalog.Melee|catalog.Missile) && damage.Max() > 0 {
		if !g.World.Rules.VariableWeaponDamage {
			damage = g.World.System.FlatDamage
		}
		ware.Damage = damage.String()
	}
	const qualities = catalog.TwoHanded | catalog.Slow | catalog.Reload | catalog.Brace | catalog.Charge | catalog.Splash
	for bit, name := range def.Kind.Names() {
		if def.Has(qualities & (1 << bit)) {
			ware.Qualities = append(ware.Qualities, name)
		}
	}
	for _, member := range g.World.Party {
		if member.Alive() && member.CanUseKind(def) {
			ware.UsableBy = append(ware.UsableBy, member.ID)
		}
	}
	return ware
}

func wareKind(def *catalog.Item) string {
	switch {
	case def.Has(catalog.Weapon):
		return "weapon"
	case def.Has(catalog.Ammunition):
		return "ammunition"
	case def.Has(catalog.Armour | catalog.Shield):
		return "armour"
	}
	return "gear"
}
