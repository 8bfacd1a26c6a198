package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(referee.grantItem, referee.checkGrantItem)
	handle(referee.grantCoins, referee.checkGrantCoins)
	handle(referee.removeItem, referee.checkRemoveItem)
	handle(referee.removeCoins, referee.checkRemoveCoins)
	handle(referee.awardXP, referee.checkAwardXP)
	handle(referee.identifyItem, referee.checkIdentifyItem)
	handle(referee.addMember, referee.checkAddMember)
	handle(referee.removeMember, referee.checkRemoveMember)
}

func (r referee) checkGrantItem(c crawl.GrantItem) *event.Rejection {
	return cmp.Or(r.checkMember(c.CharacterID), refuseIf(r.World.Catalog.Item(c.ItemID) == nil, "session.command.unknown_item", "item", c.ItemID))
}

func (r referee) grantItem(c crawl.GrantItem) {
	w, def := r.World, r.World.Catalog.Item(c.ItemID)
	items := []*kernel.Item{w.NewItem(def, max(c.Quantity, 1))}
	for def.Magic != "" && len(items) < c.Quantity {
		items = append(items, w.NewItem(def, 1))
	}
	w.Acquire(r.member(c.CharacterID), kernel.Loot{Items: items}, "grant")
}

func (r referee) checkGrantCoins(c crawl.GrantCoins) *event.Rejection {
	return r.checkMember(c.CharacterID)
}

func (r referee) grantCoins(c crawl.GrantCoins) {
	r.World.Acquire(r.member(c.CharacterID), kernel.Loot{Coins: c.Coins}, "grant")
}

// refsToRemove names each unit to remove. Magic items of one kind each have their own id.
func (r referee) refsToRemove(c crawl.RemoveItem) (refs []string) {
	id, count := r.World.Canonical(c.ItemID), max(c.Quantity, 1)
	for item := range r.member(c.CharacterID).Inventory.All {
		if item.ID != "" && item.TemplateID == id {
			refs = append(refs, item.ID)
		}
	}
	return append(refs, slices.Repeat([]string{id}, count)...)[:count]
}

func (r referee) checkRemoveItem(c crawl.RemoveItem) *event.Rejection {
	if refusal := r.checkMember(c.CharacterID); refusal != nil {
		return refusal
	}
	return r.member(c.CharacterID).Inventory.CheckHolds(r.refsToRemove(c), event.Coins{})
}

func (r referee) removeItem(c crawl.RemoveItem) {
	r.confiscate(c.CharacterID, r.refsToRemove(c), event.Coins{})
}

func (r referee) confiscate(memberID string, refs []string, coins event.Coins) {
	_, goods := r.World.Take(r.member(memberID), refs, coins)
	r.World.Emit(&event.ItemsRemoved{CharacterID: memberID, Goods: goods})
}

func (r referee) checkRemoveCoins(c crawl.RemoveCoins) *event.Rejection {
	if refusal := r.checkMember(c.CharacterID); refusal != nil {
		return refusal
	}
	return r.member(c.CharacterID).Inventory.CheckHolds(nil, c.Coins)
}

func (r referee) removeCoins(c crawl.RemoveCoins) { r.confiscate(c.CharacterID, nil, c.Coins) }

func (r referee) checkAwardXP(c crawl.AwardXP) *event.Rejection { return r.checkMember(c.CharacterID) }
func (r referee) awardXP(c crawl.AwardXP)                       { r.World.AwardXP(r.member(c.CharacterID), c.Amount) }

func (r referee) checkIdentifyItem(c crawl.IdentifyItem) *event.Rejection {
	if refusal := r.checkMember(c.CharacterID); refusal != nil {
		return refusal
	}
	item := r.member(c.CharacterID).Inventory.Find(c.ItemID)
	return refuseIf(item == nil || item.ID == "", "session.command.unknown_item", "item", c.ItemID)
}

func (r referee) identifyItem(c crawl.IdentifyItem) {
	member := r.member(c.CharacterID)
	r.World.Identify(member, member.Inventory.Find(c.ItemID))
}

// maxMembers is the largest party.
const maxMembers = 100

func (g *Game) checkNoEncounter() *event.Rejection {
	return refuseIf(g.saved.Encounter != nil, "session.command.encounter_in_progress")
}

func (r referee) checkAddMember(c crawl.AddMember) *event.Rejection {
	if len(r.World.Party) >= maxMembers {
		return event.Reject("session.command.too_large").WithInt("limit", maxMembers)
	}
	if err := kernel.CheckSheet(r.World.Catalog, &c.Character); err != nil {
		return event.Reject("session.command.invalid_character").With("reason", err.Error())
	}
	return r.checkNoEncounter()
}

func (r referee) addMember(c crawl.AddMember) {
	member, _ := r.World.FromSheet(&c.Character)
	r.World.Join(member)
	r.discount(r.World.WorthCP(&member.Inventory.Loot))
	r.World.Emit(&event.MemberAdded{CharacterID: member.ID, Name: member.Name, ClassID: member.ClassID, Level: member.Level})
}

// discount keeps wealth that comes or goes with a member out of the trip's XP.
func (r referee) discount(cp int) {
	if r.saved.StartWealth != nil {
		r.saved.StartWealth = new(*r.saved.StartWealth + cp)
	}
}

func (r referee) checkRemoveMember(c crawl.RemoveMember) *event.Rejection {
	return cmp.Or(r.checkMember(c.CharacterID), r.checkMember(cmp.Or(c.GiveTo, c.CharacterID)),
		refuseIf(c.GiveTo == c.CharacterID, "exploration.give.same_member", "character", c.GiveTo),
		refuseIf(len(r.World.Party) == 1, "session.command.last_member"), r.checkNoEncounter())
}

func (r referee) removeMember(c crawl.RemoveMember) {
	w, member := r.World, r.member(c.CharacterID)
	if loot := w.Strip(member); c.GiveTo == "" {
		r.discount(-loot.WorthCP())
		if !loot.Empty() {
			w.Emit(&event.ItemsRemoved{CharacterID: member.ID, Goods: loot.Goods()})
		}
	} else if !loot.Empty() {
		w.Emit(&event.ItemsGiven{Header: kernel.Coded("exploration.item.given"), CharacterID: member.ID, RecipientID: c.GiveTo, Goods: loot.Goods()})
		w.Stow(r.member(c.GiveTo), loot)
	}
	delete(r.saved.Slept, member.ID)
	w.Remove(member)
	w.Emit(&event.MemberRemoved{CharacterID: member.ID, Name: member.Name, GivenTo: event.Text(c.GiveTo)})
}
