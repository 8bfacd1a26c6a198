package play

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// maxCoins is the most of one kind that a command can name.
const maxCoins = 1_000_000_000

// distinct returns the first item with each ref.
func distinct(items []*kernel.Item) (first []*kernel.Item) {
	seen := map[string]bool{}
	for _, item := range items {
		if !seen[item.Ref()] {
			seen[item.Ref()], first = true, append(first, item)
		}
	}
	return first
}

func (l *lister) goods(member *kernel.Creature) {
	part := func(name string, refs []string, coins event.Coins) {
		l.try(crawl.DropItems{CharacterID: member.ID, ItemIDs: refs, Coins: coins}, "%s: drop %s", member.Label(), name)
		l.packing(member, name, refs, coins)
		l.stowing(member, name, refs, coins)
		l.giving(member, name, refs, coins)
	}
	for _, item := range distinct(slices.Collect(member.Inventory.All)) {
		l.try(crawl.EquipItem{CharacterID: member.ID, ItemID: item.Ref()}, "%s: equip %s", member.Name, l.label(item))
		l.try(crawl.UnequipItem{CharacterID: member.ID, ItemID: item.Ref()}, "%s: put away %s", member.Name, l.label(item))
		part(l.label(item), []string{item.Ref()}, event.Coins{})
		l.unpacking(member, item)
		if item.ID != "" && l.Mode() != crawl.Town {
			l.uses(member, item)
		}
	}
	eachTreasure(&member.Inventory.Loot, part)
}

func (l *lister) giving(giver *kernel.Creature, name string, refs []string, coins event.Coins) {
	if l.recipients == nil {
		l.recipients = l.variantsOf(slices.Concat(l.World.Party, l.World.Porters()), func(id string) crawl.Named { return crawl.Named{RecipientID: id} })
	}
	l.offerFan(crawl.Offer{Command: crawl.GiveItems{CharacterID: giver.ID, ItemIDs: refs, Coins: coins}},
		fan{kind: "give", actorID: giver.ID, among: l.recipients, before: giver.Label() + ": give " + name + " to "})
}

// packing offers to put some goods in each of a member's containers.
func (l *lister) packing(member *kernel.Creature, name string, refs []string, coins event.Coins) {
	for _, bag := range member.Inventory.Items {
		if bag.Container() {
			l.try(crawl.GiveItems{CharacterID: member.ID, RecipientID: bag.ID, ItemIDs: refs, Coins: coins},
				"%s: put %s in %s", member.Label(), name, l.label(bag))
		}
	}
}

// unpacking offers to take each thing out of a container.
func (l *lister) unpacking(member *kernel.Creature, bag *kernel.Item) {
	take := func(name string, refs []string, coins event.Coins) {
		l.try(crawl.GiveItems{CharacterID: bag.ID, RecipientID: member.ID, ItemIDs: refs, Coins: coins},
			"%s: take %s from %s", member.Label(), name, l.label(bag))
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
