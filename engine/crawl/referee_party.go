package crawl

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

// GrantItem gives a member an item, whatever their load.
type GrantItem struct {
	Label       `command:"grant_item" by:"adventure"`
	CharacterID string `json:"character_id" shape:"required"`
	ItemID      string `json:"item_id" shape:"required"`                            // Equipment or a magic item, by content id.
	Quantity    int    `json:"quantity,omitempty" shape:"default=1,min=1,max=1000"` // Units, not shop lots.
}

func (c GrantItem) check(g *Game) *event.Rejection {
	return cmp.Or(g.checkMember(c.CharacterID), refuseIf(g.World.Catalog.Item(c.ItemID) == nil, "session.command.unknown_item", "item", c.ItemID))
}

func (c GrantItem) apply(g *Game) {
	w, def := g.World, g.World.Catalog.Item(c.ItemID)
	items := []*rules.Item{w.NewItem(def, max(c.Quantity, 1))}
	for def.Magic != "" && len(items) < c.Quantity {
		items = append(items, w.NewItem(def, 1))
	}
	w.Acquire(g.member(c.CharacterID), rules.Loot{Items: items}, "grant")
}

// GrantCoins gives a member coins.
type GrantCoins struct {
	Label       `command:"grant_coins" by:"adventure"`
	CharacterID string      `json:"character_id" shape:"required"`
	Coins       event.Coins `json:"coins" shape:"required"`
}

func (c GrantCoins) check(g *Game) *event.Rejection { return g.checkMember(c.CharacterID) }

func (c GrantCoins) apply(g *Game) {
	g.World.Acquire(g.member(c.CharacterID), rules.Loot{Coins: c.Coins}, "grant")
}

// RemoveItem destroys some of a member's goods, cursed or not.
type RemoveItem struct {
	Label       `command:"remove_item" by:"adventure"`
	CharacterID string `json:"character_id" shape:"required"`
	ItemID      string `json:"item_id" shape:"required"` // A content id, or an instance id.
	Quantity    int    `json:"quantity,omitempty" shape:"default=1,min=1,max=1000"`
}

// refs names each unit to remove. Magic items of one kind each have their own id.
func (c RemoveItem) refs(g *Game) (refs []string) {
	id, count := g.World.Canonical(c.ItemID), max(c.Quantity, 1)
	for item := range g.member(c.CharacterID).Inventory.All {
		if item.ID != "" && item.TemplateID == id {
			refs = append(refs, item.ID)
		}
	}
	return append(refs, slices.Repeat([]string{id}, count)...)[:count]
}

func (c RemoveItem) check(g *Game) *event.Rejection {
	if refusal := g.checkMember(c.CharacterID); refusal != nil {
		return refusal
	}
	return g.member(c.CharacterID).Inventory.CheckHolds(c.refs(g), event.Coins{})
}

func (c RemoveItem) apply(g *Game) { g.confiscate(c.CharacterID, c.refs(g), event.Coins{}) }

func (g *Game) confiscate(memberID string, refs []string, coins event.Coins) {
	_, goods := g.World.Take(g.member(memberID), refs, coins)
	g.World.Emit(&event.ItemsRemoved{CharacterID: memberID, Goods: goods})
}

// RemoveCoins takes these very coins, and gives no change.
type RemoveCoins struct {
	Label       `command:"remove_coins" by:"adventure"`
	CharacterID string      `json:"character_id" shape:"required"`
	Coins       event.Coins `json:"coins" shape:"required"`
}

func (c RemoveCoins) check(g *Game) *event.Rejection {
	if refusal := g.checkMember(c.CharacterID); refusal != nil {
		return refusal
	}
	return g.member(c.CharacterID).Inventory.CheckHolds(nil, c.Coins)
}

func (c RemoveCoins) apply(g *Game) { g.confiscate(c.CharacterID, nil, c.Coins) }

// AwardXP gives a member experience, and at most one level.
type AwardXP struct {
	Label       `command:"award_xp" by:"adventure"`
	CharacterID string `json:"character_id" shape:"required"`
	Amount      int    `json:"amount" shape:"required,min=0"`
}

func (c AwardXP) check(g *Game) *event.Rejection { return g.checkMember(c.CharacterID) }
func (c AwardXP) apply(g *Game)                  { g.World.AwardXP(g.member(c.CharacterID), c.Amount) }

// IdentifyItem tells the party what a magic item is.
type IdentifyItem struct {
	Label       `command:"identify_item" by:"referee"`
	CharacterID string `json:"character_id" shape:"required"`
	ItemID      string `json:"item_id" shape:"required"` // Its instance id.
}

func (c IdentifyItem) check(g *Game) *event.Rejection {
	if refusal := g.checkMember(c.CharacterID); refusal != nil {
		return refusal
	}
	item := g.member(c.CharacterID).Inventory.Find(c.ItemID)
	return refuseIf(item == nil || item.ID == "", "session.command.unknown_item", "item", c.ItemID)
}

func (c IdentifyItem) apply(g *Game) {
	member := g.member(c.CharacterID)
	g.World.Identify(member, member.Inventory.Find(c.ItemID))
}

// maxMembers is the largest party.
const maxMembers = 100

// AddMember has a character join at the rear.
type AddMember struct {
	Label     `command:"add_member" by:"referee"`
	Character catalog.Sheet `json:"character" shape:"required"`
}

func (g *Game) checkNoEncounter() *event.Rejection {
	return refuseIf(g.saved.Encounter != nil, "session.command.encounter_in_progress")
}

func (c AddMember) check(g *Game) *event.Rejection {
	if len(g.World.Party) >= maxMembers {
		return event.Reject("session.command.too_large").WithInt("limit", maxMembers)
	}
	if err := rules.CheckSheet(g.World.Catalog, &c.Character); err != nil {
		return event.Reject("session.command.invalid_character").With("reason", err.Error())
	}
	return g.checkNoEncounter()
}

func (c AddMember) apply(g *Game) {
	member, _ := g.World.FromSheet(&c.Character)
	g.World.Join(member)
	g.discount(g.World.WorthCP(&member.Inventory.Loot))
	g.World.Emit(&event.MemberAdded{CharacterID: member.ID, Name: member.Name, ClassID: member.ClassID, Level: member.Level})
}

// discount keeps wealth that comes or goes with a member out of the trip's XP.
func (g *Game) discount(cp int) {
	if g.saved.StartWealth != nil {
		g.saved.StartWealth = new(*g.saved.StartWealth + cp)
	}
}

// RemoveMember has a member leave the party.
type RemoveMember struct {
	Label       `command:"remove_member" by:"referee"`
	CharacterID string `json:"character_id" shape:"required"`
	GiveTo      string `json:"give_to,omitempty"` // Who gets their goods.
}

func (c RemoveMember) check(g *Game) *event.Rejection {
	return cmp.Or(g.checkMember(c.CharacterID), g.checkMember(cmp.Or(c.GiveTo, c.CharacterID)),
		refuseIf(c.GiveTo == c.CharacterID, "exploration.give.same_member", "character", c.GiveTo),
		refuseIf(len(g.World.Party) == 1, "session.command.last_member"), g.checkNoEncounter())
}

func (c RemoveMember) apply(g *Game) {
	w, member := g.World, g.member(c.CharacterID)
	if loot := w.Strip(member); c.GiveTo == "" {
		if g.discount(-loot.WorthCP()); !loot.Empty() {
			w.Emit(&event.ItemsRemoved{CharacterID: member.ID, Goods: loot.Goods()})
		}
	} else if !loot.Empty() {
		w.Emit(&event.ItemsGiven{Header: event.Coded("exploration.item.given"), CharacterID: member.ID, RecipientID: c.GiveTo, Goods: loot.Goods()})
		w.Stow(g.member(c.GiveTo), loot)
	}
	delete(g.saved.Slept, member.ID)
	w.Remove(member)
	w.Emit(&event.MemberRemoved{CharacterID: member.ID, Name: member.Name, GivenTo: event.Text(c.GiveTo)})
}
