package play

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
)

// lookalikes holds the magic items that look the same as something else of their holder's, by id.
type lookalikes map[string]bool

func lookalikesIn(inventories ...*kernel.Inventory) lookalikes {
	alike := lookalikes{}
	for _, inv := range inventories {
		first := map[string]*kernel.Item{}
		note := func(item *kernel.Item) {
			if other := first[item.Label()]; other == nil {
				first[item.Label()] = item
			} else if other.ID != item.ID {
				alike[item.ID], alike[other.ID] = true, true
			}
		}
		for item := range inv.All {
			note(item)
			for _, parcel := range item.Parcels {
				for _, packed := range parcel.Items {
					note(packed)
				}
			}
		}
	}
	return alike
}

func partyLookalikes(w *kernel.World) lookalikes {
	var inventories []*kernel.Inventory
	for _, c := range w.Creatures() {
		if c.Side == kernel.PartySide {
			inventories = append(inventories, &c.Inventory)
		}
	}
	return lookalikesIn(inventories...)
}

func (alike lookalikes) label(item *kernel.Item) string { return item.Label() + alike.number(item) }

// number tells lookalikes apart by the number in their ids, which never changes.
func (alike lookalikes) number(item *kernel.Item) string {
	if item.ID == "" || !alike[item.ID] {
		return ""
	}
	return " #" + strings.TrimLeft(item.ID[strings.LastIndexByte(item.ID, '-')+1:], "0")
}

func inventoryView(w *kernel.World, inv *kernel.Inventory) crawl.InventoryView {
	alike := lookalikesIn(inv)
	view := crawl.InventoryView{
		GoodsView: alike.goodsView(&inv.Loot), Armour: alike.itemView(inv.Armour), Shield: alike.itemView(inv.Shield),
		Wielded: alike.itemViews(inv.Wielded), Rings: alike.itemViews(inv.Rings), Containers: map[string]crawl.GoodsView{},
	}
	for _, item := range inv.Items {
		if inside := w.Contents(item); !inside.Empty() {
			view.Containers[item.Ref()] = alike.goodsView(&inside)
		}
	}
	return view
}

func withLoad(view crawl.CreatureView, w *kernel.World, c *kernel.Creature) crawl.CreatureView {
	if c.IsPorter() {
		inv := inventoryView(w, &c.Inventory)
		view.Carries = &crawl.LoadView{GoodsView: inv.GoodsView, Containers: inv.Containers, Load: c.Load(), MaxLoad: c.MaxLoad(), Movement: c.Movement()}
	}
	return view
}

func (alike lookalikes) goodsView(loot *kernel.Loot) crawl.GoodsView {
	view := crawl.GoodsView{Purse: loot.Coins, Items: alike.itemViews(loot.Items)}
	view.Valuables = lists.Map(loot.Valuables, func(valuable *kernel.Valuable) crawl.ValuableView { return crawl.ValuableView(*valuable) })
	return view
}

func (alike lookalikes) itemViews(items []*kernel.Item) []crawl.ItemView {
	return lists.Map(items, func(item *kernel.Item) crawl.ItemView { return *alike.itemView(item) })
}

func (alike lookalikes) itemView(item *kernel.Item) *crawl.ItemView {
	if item == nil {
		return nil
	}
	view := &crawl.ItemView{
		ID: item.Ref(), Display: item.Label() + alike.number(item), DisplayPlural: item.LabelPlural() + alike.number(item),
		Quantity: item.Quantity, Magic: item.ID != "", Cursed: item.CurseRevealed,
	}
	if item.Known() {
		view.TemplateID, view.Spells = item.SeemingID(), slices.Clone(item.Spells)
	}
	return view
}
