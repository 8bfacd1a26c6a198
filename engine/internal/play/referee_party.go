package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func (g *Game) checkGrantItem(c crawl.GrantItem) *event.Rejection {
	return cmp.Or(g.checkMember(c.CharacterID), refuseIf(g.World.Catalog.Item(c.ItemID) == nil, "session.command.unknown_item", "item", c.ItemID))
}

func (g *Game) grantItem(c crawl.GrantItem) {
	w, def := g.World, g.World.Catalog.Item(c.ItemID)
	items := []*kernel.Item{w.NewItem(def, max(c.Quantity, 1))}
	for def.Magic != "" && len(items) < c.Quantity {
		items = append(items, w.NewItem(def, 1))
	}
	w.Acquire(g.member(c.CharacterID), kernel.Loot{Items: items}, "grant")
}

func (g *Game) checkGrantCoins(c crawl.GrantCoins) *event.Rejection {
	return g.checkMember(c.CharacterID)
}

func (g *Game) grantCoins(c crawl.GrantCoins) {
	g.World.Acquire(g.member(c.CharacterID), kernel.Loot{Coins: c.Coins}, "grant")
}

// refsToRemove names each unit to remove. Magic items of one kind each have their own id.
func (g *Game) refsToRemove(c crawl.RemoveItem) (refs []string) {
	id, count := g.World.Canonical(c.ItemID), max(c.Quantity, 1)
	for item := range g.member(c.CharacterID).Inventory.All {
		if item.ID != "" && item.TemplateID == id {
			refs = append(refs, item.ID)
		}
	}
	return append(refs, slices.Repeat([]string{id}, count)...)[:count]
}

func (g *Game) checkRemoveItem(c crawl.RemoveItem) *event.Rejection {
	if refusal := g.checkMember(c.CharacterID); refusal != nil {
		return refusal
	}
	return g.member(c.CharacterID).Inventory.CheckHolds(g.refsToRemove(c), event.Coins{})
}

func (g *Game) removeItem(c crawl.RemoveItem) {
	g.confiscate(c.CharacterID, g.refsToRemove(c), event.Coins{})
}

func (g *Game) confiscate(memberID string, refs []string, coins event.Coins) {
	_, goods := g.World.Take(g.member(memberID), refs, coins)
	g.World.Emit(&event.ItemsRemoved{CharacterID: memberID, Goods: goods})
}

func (g *Game) checkRemoveCoins(c crawl.RemoveCoins) *event.Rejection {
	if refusal := g.checkMember(c.CharacterID); refusal != nil {
		return refusal
	}
	return g.member(c.CharacterID).Inventory.CheckHolds(nil, c.Coins)
}

func (g *Game) removeCoins(c crawl.RemoveCoins) { g.confiscate(c.CharacterID, nil, c.Coins) }

func (g *Game) checkAwardXP(c crawl.AwardXP) *event.Rejection { return g.checkMember(c.CharacterID) }
func (g *Game) awardXP(c crawl.AwardXP)                       { g.World.AwardXP(g.member(c.CharacterID), c.Amount) }

func (g *Game) checkIdentifyItem(c crawl.IdentifyItem) *event.Rejection {
	if refusal := g.checkMember(c.CharacterID); refusal != nil {
		return refusal
	}
	item := g.member(c.CharacterID).Inventory.Find(c.ItemID)
	return refuseIf(item == nil || item.ID == "", "session.command.unknown_item", "item", c.ItemID)
}

func (g *Game) identifyItem(c crawl.IdentifyItem) {
	member := g.member(c.CharacterID)
	g.World.Identify(member, member.Inventory.Find(c.ItemID))
}

// maxMembers is the largest party.
const maxMembers = 100

func (g *Game) checkNoEncounter() *event.Rejection {
	return refuseIf(g.saved.Encounter != nil, "session.command.encounter_in_progress")
}

func (g *Game) checkAddMember(c crawl.AddMember) *event.Rejection {
	if len(g.World.Party) >= maxMembers {
		return event.Reject("session.command.too_large").WithInt("limit", maxMembers)
	}
	if err := kernel.CheckSheet(g.World.Catalog, &c.Character); err != nil {
		return event.Reject("session.command.invalid_character").With("reason", err.Error())
	}
	return g.checkNoEncounter()
}

func (g *Game) addMember(c crawl.AddMember) {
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

func (g *Game) checkRemoveMember(c crawl.RemoveMember) *event.Rejection {
	return cmp.Or(g.checkMember(c.CharacterID), g.checkMember(cmp.Or(c.GiveTo, c.CharacterID)),
		refuseIf(c.GiveTo == c.CharacterID, "exploration.give.same_member", "character", c.GiveTo),
		refuseIf(len(g.World.Party) == 1, "session.command.last_member"), g.checkNoEncounter())
}

func (g *Game) removeMember(c crawl.RemoveMember) {
	w, member := g.World, g.member(c.CharacterID)
	if loot := w.Strip(member); c.GiveTo == "" {
		g.discount(-loot.WorthCP())
		if !loot.Empty() {
			w.Emit(&event.ItemsRemoved{CharacterID: member.ID, Goods: loot.Goods()})
		}
	} else if !loot.Empty() {
		w.Emit(&event.ItemsGiven{Header: kernel.Coded("exploration.item.given"), CharacterID: member.ID, RecipientID: c.GiveTo, Goods: loot.Goods()})
		w.Stow(g.member(c.GiveTo), loot)
	}
	delete(g.saved.Slept, member.ID)
	w.Remove(member)
	w.Emit(&event.MemberRemoved{CharacterID: member.ID, Name: member.Name, GivenTo: event.Text(c.GiveTo)})
}
