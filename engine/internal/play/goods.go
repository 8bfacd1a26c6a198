package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
)

func init() {
	handle(anywhere.dropItems, anywhere.checkDropItems)
	handle(anywhere.giveItems, anywhere.checkGiveItems)
	handle(anywhere.equipItem, anywhere.checkEquipItem)
	handle(anywhere.unequipItem, anywhere.checkUnequipItem)
}

func (g *Game) canonical(refs []string) []string {
	return lists.Map(refs, g.World.Canonical)
}

func (g *Game) checkDropItems(c crawl.DropItems) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	return g.World.CheckPartWith(g.member(c.CharacterID), g.canonical(c.ItemIDs), c.Coins)
}

func (g *Game) dropItems(c crawl.DropItems) {
	loot, e := g.putDown(g.member(c.CharacterID), g.canonical(c.ItemIDs), c.Coins), g.saved.Encounter
	switch {
	case e == nil || e.Pursuit == nil:
		g.drop(loot, g.World.WorthCP(&loot))
		if e != nil {
			e.Beat()
		}
	case loot.Coins.Count() > 0:
		e.Chase("treasure")
	case slices.ContainsFunc(loot.Items, func(item *kernel.Item) bool { return item.Template().Has(catalog.Ration) }):
		e.Chase("food")
	default:
		e.Chase("")
	}
}

func (g *Game) putDown(member *kernel.Creature, refs []string, coins event.Coins) kernel.Loot {
	loot, goods := g.World.Take(member, refs, coins)
	g.World.Emit(&event.ItemsDropped{CharacterID: member.ID, Goods: goods})
	return loot
}

func (g *Game) checkGiveItems(c crawl.GiveItems) *event.Rejection {
	if g.movesCargo(c) {
		return g.checkCargo(c)
	}
	if into, from := g.giveItemsContainers(c); into != nil || from != nil {
		return g.giveItemsCheckPacking(c, into, from)
	}
	if refusal := cmp.Or(g.checkBearer(c.CharacterID), refuseIf(c.CharacterID == c.RecipientID, "exploration.give.same_member", "character", c.CharacterID),
		g.checkBearer(c.RecipientID)); refusal != nil {
		return refusal
	}
	return g.World.CheckPartWith(g.World.Creature(c.CharacterID), g.canonical(c.ItemIDs), c.Coins)
}

// checkBearer admits a porter in any state, as well as an able member.
func (g *Game) checkBearer(id string) *event.Rejection {
	if c := g.World.Creature(id); c != nil && c.IsPorter() && c.Away == "" {
		return nil
	}
	return g.checkActor(id)
}

func (g *Game) giveItems(c crawl.GiveItems) {
	giver, receiver, refs := g.World.Creature(c.CharacterID), g.World.Creature(c.RecipientID), g.canonical(c.ItemIDs)
	switch into, from := g.giveItemsContainers(c); {
	case g.movesCargo(c):
		g.moveCargo(c)
	case into != nil:
		g.World.Pack(giver, into, refs, c.Coins)
	case from != nil:
		g.World.Unpack(receiver, from, refs, c.Coins)
	default:
		g.World.Give(giver, receiver, refs, c.Coins)
	}
}

func (g *Game) checkEquipItem(c crawl.EquipItem) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	item, refusal := g.World.CheckEquipFromPack(g.member(c.CharacterID), c.ItemID)
	if refusal != nil && item != nil && g.hides(item) && !evident(item, refusal) {
		return nil
	}
	return refusal
}

// evident reports whether a refusal to equip an unidentified item follows from how it looks.
// Whether a staff or a cloak can be worn would tell what it is, and so would its own objections.
func evident(item *kernel.Item, refusal *event.Rejection) bool {
	def := item.Template()
	plainKind := def.Has(catalog.Armour|catalog.Shield|catalog.Ring) || def.Magic == "sword" || def.Magic == "weapon" || item.Consumable()
	return plainKind && strings.HasPrefix(refusal.Code, "items.") && refusal.Code != "items.equip.not_usable"
}

// hides reports whether a check must not depend on what an item is.
func (g *Game) hides(item *kernel.Item) bool { return g.discreet && !item.Known() }

func (g *Game) equipItem(c crawl.EquipItem) {
	member := g.member(c.CharacterID)
	item, _ := g.World.CheckEquipFromPack(member, c.ItemID)
	g.World.Emit(&event.ItemEquipped{Header: kernel.Coded("items.item.equipped"), CharacterID: member.ID, ItemID: item.Ref(), DisplayName: item.Label()})
	g.World.Equip(member, item)
}

func (g *Game) equipped(c crawl.UnequipItem) *kernel.Item {
	for item := range g.member(c.CharacterID).Inventory.Equipped {
		if item.Ref() == g.World.Canonical(c.ItemID) {
			return item
		}
	}
	return nil
}

func (g *Game) checkUnequipItem(c crawl.UnequipItem) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	if g.equipped(c) == nil {
		return event.Reject("exploration.item.not_equipped").With("item", c.ItemID)
	}
	return g.World.CheckRelease(g.member(c.CharacterID), g.equipped(c))
}

func (g *Game) unequipItem(c crawl.UnequipItem) {
	item := g.equipped(c)
	g.World.Unequip(g.member(c.CharacterID), item)
	g.World.Emit(&event.ItemEquipped{Header: kernel.Coded("items.item.unequipped"), CharacterID: c.CharacterID, ItemID: item.Ref(), DisplayName: item.Label()})
}

func (g *Game) ownerOfValuable(id string) *kernel.Creature {
	for _, member := range g.World.Party {
		if slices.ContainsFunc(member.Inventory.Valuables, func(v *kernel.Valuable) bool { return v.ID == id }) {
			return member
		}
	}
	return nil
}

func (g *Game) consume(carrier *kernel.Creature, item *kernel.Item) {
	g.World.TakeUnit(carrier, item)
	g.World.Emit(&event.ItemConsumed{CharacterID: carrier.ID, ItemID: item.Ref()})
}

// carrierOf finds the first of members who has an item with that content id.
func (g *Game) carrierOf(itemID string, members []*kernel.Creature) (*kernel.Creature, *kernel.Item) {
	itemID = g.World.Canonical(itemID)
	for _, member := range members {
		if item := member.Inventory.FindLike(func(item *kernel.Item) bool { return item.TemplateID == itemID || item.ID == itemID && itemID != "" }); item != nil {
			return member, item
		}
	}
	return nil, nil
}
