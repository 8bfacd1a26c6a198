package crawl

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

func (g *Game) canonical(refs []string) []string {
	full := make([]string, len(refs))
	for i, ref := range refs {
		full[i] = g.World.Canonical(ref)
	}
	return full
}

// DropItems puts goods on the cell's pile. In a chase they are bait, and are lost.
type DropItems struct {
	Label       `command:"drop_items" modes:"exploring encounter"`
	CharacterID string      `json:"character_id" shape:"required"`
	ItemIDs     []string    `json:"item_ids,omitempty" shape:"max=1000"` // Each is one unit, magic item or valuable.
	Coins       event.Coins `json:"coins,omitzero"`
}

func (c DropItems) check(g *Game) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	return g.World.CheckPartWith(g.member(c.CharacterID), g.canonical(c.ItemIDs), c.Coins)
}

func (c DropItems) apply(g *Game) {
	loot, e := g.putDown(g.member(c.CharacterID), g.canonical(c.ItemIDs), c.Coins), g.saved.Encounter
	switch {
	case e == nil || e.Pursuit == nil:
		if g.drop(loot, g.World.WorthCP(&loot)); e != nil {
			e.Beat()
		}
	case loot.Coins.Count() > 0:
		e.Chase("treasure")
	case slices.ContainsFunc(loot.Items, func(item *rules.Item) bool { return item.Template().Has(catalog.Ration) }):
		e.Chase("food")
	default:
		e.Chase("")
	}
}

func (g *Game) putDown(member *rules.Creature, refs []string, coins event.Coins) rules.Loot {
	loot, goods := g.World.Take(member, refs, coins)
	g.World.Emit(&event.ItemsDropped{CharacterID: member.ID, Goods: goods})
	return loot
}

// GiveItems hands goods between members, or to or from an ally that carries loads. The receiver may be overloaded by them.
// Either id may be that of a magic container which the other carries.
type GiveItems struct {
	Label       `command:"give_items" modes:"town exploring"`
	CharacterID string      `json:"character_id" shape:"required"`
	RecipientID string      `json:"recipient_id" shape:"required"`
	ItemIDs     []string    `json:"item_ids,omitempty" shape:"max=1000"` // Each is one unit, magic item or valuable.
	Coins       event.Coins `json:"coins,omitzero"`
}

func (c GiveItems) check(g *Game) *event.Rejection {
	if into, from := c.containers(g); into != nil || from != nil {
		return c.checkPacking(g, into, from)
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

func (c GiveItems) apply(g *Game) {
	giver, receiver, refs := g.World.Creature(c.CharacterID), g.World.Creature(c.RecipientID), g.canonical(c.ItemIDs)
	switch into, from := c.containers(g); {
	case into != nil:
		g.World.Pack(giver, into, refs, c.Coins)
	case from != nil:
		g.World.Unpack(receiver, from, refs, c.Coins)
	default:
		g.World.Give(giver, receiver, refs, c.Coins)
	}
}

// EquipItem wears or wields something from the pack.
type EquipItem struct {
	Label       `command:"equip_item" modes:"town exploring"`
	CharacterID string `json:"character_id" shape:"required"`
	ItemID      string `json:"item_id" shape:"required"`
}

func (c EquipItem) check(g *Game) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	item, refusal := g.World.CheckEquipFromPack(g.member(c.CharacterID), c.ItemID)
	if item != nil && g.hides(item) && !item.Template().Has(catalog.Armour|catalog.Shield|catalog.Ring) && item.Template().Magic != "sword" &&
		item.Template().Magic != "weapon" && !item.Consumable() {
		return nil // whether an unknown staff or cloak can be worn would tell what it is
	}
	return refusal
}

// hides reports whether a check must not depend on what an item is.
func (g *Game) hides(item *rules.Item) bool { return g.discreet && !item.Known() }

func (c EquipItem) apply(g *Game) {
	member := g.member(c.CharacterID)
	item, _ := g.World.CheckEquipFromPack(member, c.ItemID)
	g.World.Emit(&event.ItemEquipped{Header: event.Coded("items.item.equipped"), CharacterID: member.ID, ItemID: item.Ref(), DisplayName: item.Label()})
	g.World.Equip(member, item)
}

// UnequipItem puts something worn or wielded into the pack.
type UnequipItem struct {
	Label       `command:"unequip_item" modes:"town exploring"`
	CharacterID string `json:"character_id" shape:"required"`
	ItemID      string `json:"item_id" shape:"required"`
}

func (c UnequipItem) item(g *Game) *rules.Item {
	for item := range g.member(c.CharacterID).Inventory.Equipped {
		if item.Ref() == g.World.Canonical(c.ItemID) {
			return item
		}
	}
	return nil
}

func (c UnequipItem) check(g *Game) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	if c.item(g) == nil {
		return event.Reject("exploration.item.not_equipped").With("item", c.ItemID)
	}
	return g.World.CheckRelease(g.member(c.CharacterID), c.item(g))
}

func (c UnequipItem) apply(g *Game) {
	item := c.item(g)
	g.World.Unequip(g.member(c.CharacterID), item)
	g.World.Emit(&event.ItemEquipped{Header: event.Coded("items.item.unequipped"), CharacterID: c.CharacterID, ItemID: item.Ref(), DisplayName: item.Label()})
}
