package delve

import (
	"cmp"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/engine/kernel"
)

// container returns the container that a member has by that id, or nil.
func (g *Game) container(memberID, id string) *kernel.Item {
	if member := g.member(memberID); member != nil {
		if item := member.Inventory.Find(id); item != nil && item.Container() {
			return item
		}
	}
	return nil
}

// giveItemsContainers returns the one that the goods go into, or the one that they come from.
func (g *Game) giveItemsContainers(c crawl.GiveItems) (into, from *kernel.Item) {
	return g.container(c.CharacterID, c.RecipientID), g.container(c.RecipientID, c.CharacterID)
}

func (g *Game) giveItemsCheckPacking(c crawl.GiveItems, into, from *kernel.Item) *event.Rejection {
	refs := g.canonical(c.ItemIDs)
	if into != nil {
		return cmp.Or(g.checkActor(c.CharacterID), g.World.CheckPack(g.member(c.CharacterID), into, refs, c.Coins))
	}
	inside := kernel.Inventory{Loot: g.World.Contents(from)}
	return cmp.Or(g.checkActor(c.RecipientID), inside.CheckHolds(refs, c.Coins))
}

// packing offers to put some goods in each of a member's containers.
func (l *lister) packing(member *kernel.Creature, name string, refs []string, coins event.Coins) {
	for _, bag := range member.Inventory.Items {
		if bag.Container() {
			l.try(crawl.GiveItems{CharacterID: member.ID, RecipientID: bag.ID, ItemIDs: refs, Coins: coins}, "%s: put %s in %s", member.Label(), name, l.label(bag))
		}
	}
}

// unpacking offers to take each thing out of a container.
func (l *lister) unpacking(member *kernel.Creature, bag *kernel.Item) {
	take := func(name string, refs []string, coins event.Coins) {
		l.try(crawl.GiveItems{CharacterID: bag.ID, RecipientID: member.ID, ItemIDs: refs, Coins: coins}, "%s: take %s from %s", member.Label(), name, l.label(bag))
	}
	inside := l.World.Contents(bag)
	for _, item := range distinct(inside.Items) {
		take(l.label(item), []string{item.Ref()}, event.Coins{})
	}
	eachTreasure(&inside, take)
}

// eachTreasure visits each valuable, and each kind of coin.
func eachTreasure(loot *kernel.Loot, visit func(name string, refs []string, coins event.Coins)) {
	for _, valuable := range loot.Valuables {
		visit(valuable.Label(), []string{valuable.ID}, event.Coins{})
	}
	for i, pile := range loot.Coins.Piles() {
		var coins event.Coins
		*coins.Piles()[i].Count = min(*pile.Count, maxCoins)
		if *pile.Count > 0 {
			visit(coins.String(), nil, coins)
		}
	}
}
