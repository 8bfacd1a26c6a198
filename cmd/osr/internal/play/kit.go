package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
)

const provisions = catalog.Ammunition | catalog.Ration | catalog.Water | catalog.Tinder

// A need is one part of a kit, with the ways to meet it, best first.
type need struct {
	ways  [][]*catalog.Item // the first item of each is the one that is worn or wielded
	taken []*catalog.Item
}

// buyKit spends a recruit's gold. It meets the needs that nobody can do without
// as cheaply as it can, and then betters them in turn with what is left. The
// wares are judged by their figures and tags, so that a pack's classes and
// equipment are served too.
func (r *recruit) buyKit() {
	shop := each(r.view.Shop, func(ware crawl.PriceView) *catalog.Item { return r.Catalog().Item(ware.ID) })
	slices.SortStableFunc(shop, func(a, b *catalog.Item) int { return cmp.Compare(*a.Cost, *b.Cost) })
	tagged := func(kind catalog.ItemKind) *need {
		return needOf(shop, func(item *catalog.Item) int { return meritIf(item.Has(kind), 1) })
	}
	weapon, missile := needOf(shop, meleeMerit), withShot(needOf(shop, missileMerit), shop)
	armour := needOf(shop, armourMerit)
	light := needOf(shop, func(item *catalog.Item) int {
		return meritIf(item.Burns != nil && item.Burns.Fuel == "" && item.Burns.Effect.Light != nil, 1)
	})
	basics := []*need{weapon, armour, light, tagged(catalog.Ration), tagged(catalog.Water), tagged(catalog.Tinder)}
	extras := []*need{armour, tagged(catalog.Shield), weapon, missile}
	class := r.Catalog().Class(r.draft.ClassID)
	if class.Skills["open_locks"] != nil {
		extras = slices.Insert(extras, 0, tagged(catalog.LockPicks))
	}
	for _, item := range shop { // the tools of a calling, such as a holy symbol, come before better arms
		const covered = provisions | catalog.Weapon | catalog.Armour | catalog.Shield | catalog.LockPicks
		if slices.Contains(class.Kit["packed"], item.ID) && !item.Has(covered) {
			extras = slices.Insert(extras, 0, &need{ways: [][]*catalog.Item{{item}}})
		}
	}
	var kit []*need
	for _, n := range basics {
		cheapest := slices.SortedStableFunc(slices.Values(n.ways), func(a, b []*catalog.Item) int { return cmp.Compare(*a[0].Cost, *b[0].Cost) })
		kit = r.meet(kit, n, cheapest)
	}
	for _, n := range extras {
		kit = r.meet(kit, n, n.ways)
	}
	r.buyTrappings()
}

// meet takes the first of some ways that the class may use and the purse can bear.
func (r *recruit) meet(kit []*need, n *need, ways [][]*catalog.Item) []*need {
	if !slices.Contains(kit, n) {
		kit = append(kit, n)
	}
	had := n.taken
	for _, way := range ways {
		n.taken = way
		if draft, fault := r.amended(func(d *catalog.Draft) { d.Purchases, d.Equip = purchases(kit) }); fault == "" {
			r.draft = draft
			return kit
		}
	}
	n.taken = had
	return kit
}

func purchases(kit []*need) (bought, equipped []string) {
	for _, n := range kit {
		for i, item := range n.taken {
			if bought = append(bought, item.ID); i == 0 && item.Has(catalog.Weapon|catalog.Armour|catalog.Shield) && item.Burns == nil {
				equipped = append(equipped, item.ID)
			}
		}
	}
	return bought, equipped
}

// buyTrappings adds what else a ready-made member of the class carries, such as holy water.
func (r *recruit) buyTrappings() {
	novices := r.novices()
	if i := slices.IndexFunc(novices, func(s catalog.Sheet) bool { return s.ClassID == r.draft.ClassID }); i >= 0 {
		for _, id := range novices[i].Carried {
			if item := r.Catalog().Item(id); !item.Has(provisions) && !slices.Contains(r.draft.Purchases, item.ID) {
				r.buy(item.ID) // what is too dear is left
			}
		}
	}
}

// needOf ranks the wares that have any merit. Of equals, the cheaper stays first.
func needOf(shop []*catalog.Item, merit func(*catalog.Item) int) *need {
	wares := slices.DeleteFunc(slices.Clone(shop), func(item *catalog.Item) bool { return merit(item) <= 0 })
	slices.SortStableFunc(wares, func(a, b *catalog.Item) int { return cmp.Compare(merit(b), merit(a)) })
	return &need{ways: each(wares, func(item *catalog.Item) []*catalog.Item { return []*catalog.Item{item} })}
}

func meritIf(fit bool, merit int) int {
	if !fit {
		return 0
	}
	return merit
}

func armourMerit(item *catalog.Item) int {
	const worstAC = 20
	if item.AC == nil || !item.Has(catalog.Armour) {
		return 0
	}
	return worstAC - *item.AC
}

// meleeMerit passes over what is clumsy on foot, or needs the shield's hand.
func meleeMerit(item *catalog.Item) int {
	handy := item.Has(catalog.Weapon) && item.Has(catalog.Melee) && !item.Has(catalog.TwoHanded|catalog.Slow|catalog.Charge)
	return meritIf(handy && item.Burns == nil, item.Damage.Max())
}

func missileMerit(item *catalog.Item) int {
	shoots := item.Has(catalog.Weapon) && item.Has(catalog.Missile) && !item.Has(catalog.Melee|catalog.Thrown|catalog.Splash|catalog.Reload)
	return meritIf(shoots, item.Damage.Max())
}

// withShot adds to each weapon the ammunition that it needs.
func withShot(weapons *need, shop []*catalog.Item) *need {
	for i, way := range weapons.ways {
		if shot := slices.IndexFunc(shop, func(item *catalog.Item) bool { return item.ID == way[0].Shoots && *item.Cost > 0 }); shot >= 0 {
			weapons.ways[i] = append(way, shop[shot])
		}
	}
	return weapons
}

// putOn equips what has been bought, where it is better than what the buyer has on or has nothing to replace.
func (g *game) putOn(purchase crawl.PurchaseEquipment) {
	latest := g.latest
	for _, id := range purchase.ItemIDs {
		i := slices.IndexFunc(g.view.Party, func(m crawl.MemberView) bool { return m.ID == purchase.CharacterID })
		equip := crawl.EquipItem{CharacterID: purchase.CharacterID, ItemID: id}
		if i >= 0 && g.improves(g.Catalog().Item(id), g.view.Party[i].Inventory) && g.objection(equip) == "" && g.do(equip) {
			g.unasked[g.Commands()] = true
		}
	}
	g.latest = latest
}

func (g *game) improves(bought *catalog.Item, has crawl.InventoryView) bool {
	switch {
	case bought.Has(catalog.Armour):
		return has.Armour == nil || !has.Armour.Magic && armourMerit(bought) > armourMerit(g.Catalog().Item(has.Armour.TemplateID))
	case bought.Has(catalog.Shield):
		return has.Shield == nil
	}
	return bought.Has(catalog.Weapon) && bought.Burns == nil && !bought.Has(catalog.Splash) && !slices.ContainsFunc(has.Wielded, func(held crawl.ItemView) bool {
		def := g.Catalog().Item(held.TemplateID)
		return def == nil || def.Has(catalog.Weapon) && def.Has(catalog.Melee) == bought.Has(catalog.Melee)
	})
}
