package crawl

import (
	"cmp"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

// container returns the container that a member has by that id, or nil.
func (g *Game) container(memberID, id string) *rules.Item {
	if member := g.member(memberID); member != nil {
		if item := member.Inventory.Find(id); item != nil && item.Container() {
			return item
		}
	}
	return nil
}

// containers returns the one that the goods go into, or the one that they come from.
func (c GiveItems) containers(g *Game) (into, from *rules.Item) {
	return g.container(c.CharacterID, c.RecipientID), g.container(c.RecipientID, c.CharacterID)
}

func (c GiveItems) checkPacking(g *Game, into, from *rules.Item) *event.Rejection {
	refs := g.canonical(c.ItemIDs)
	if into != nil {
		return cmp.Or(g.checkActor(c.CharacterID), g.World.CheckPack(g.member(c.CharacterID), into, refs, c.Coins))
	}
	inside := rules.Inventory{Loot: g.World.Contents(from)}
	return cmp.Or(g.checkActor(c.RecipientID), inside.CheckHolds(refs, c.Coins))
}

// packing offers to put some goods in each of a member's containers.
func (l *lister) packing(member *rules.Creature, name string, refs []string, coins event.Coins) {
	for _, bag := range member.Inventory.Items {
		if bag.Container() {
			l.try(GiveItems{CharacterID: member.ID, RecipientID: bag.ID, ItemIDs: refs, Coins: coins}, "%s: put %s in %s", member.Name, name, bag.Label())
		}
	}
}

// unpacking offers to take each thing out of a container.
func (l *lister) unpacking(member *rules.Creature, bag *rules.Item) {
	take := func(name string, refs []string, coins event.Coins) {
		l.try(GiveItems{CharacterID: bag.ID, RecipientID: member.ID, ItemIDs: refs, Coins: coins}, "%s: take %s from %s", member.Name, name, bag.Label())
	}
	inside := l.World.Contents(bag)
	for _, item := range distinct(inside.Items) {
		take(item.Label(), []string{item.Ref()}, event.Coins{})
	}
	eachTreasure(&inside, take)
}

// eachTreasure visits each valuable, and each kind of coin.
func eachTreasure(loot *rules.Loot, visit func(name string, refs []string, coins event.Coins)) {
	for _, valuable := range loot.Valuables {
		visit(valuable.Label(), []string{valuable.ID}, event.Coins{})
	}
	for i, pile := range loot.Coins.Piles() {
		var coins event.Coins
		if *coins.Piles()[i].Count = min(*pile.Count, maxCoins); *pile.Count > 0 {
			visit(coins.String(), nil, coins)
		}
	}
}

// packView is a member's pack, with what is in its containers.
func packView(w *rules.World, pack *rules.Loot) GoodsView {
	view := goodsView(pack)
	for i, item := range pack.Items {
		if item.Container() {
			view.Items[i].Contents = contentsView(new(w.Contents(item)))
		}
	}
	return view
}

func contentsView(inside *rules.Loot) (held []HeldView) {
	for _, item := range inside.Items {
		held = append(held, HeldView{item.Ref(), item.Label(), item.Quantity})
	}
	for _, valuable := range inside.Valuables {
		held = append(held, HeldView{valuable.ID, valuable.Label(), 1})
	}
	for _, pile := range inside.Coins.Piles() {
		if *pile.Count > 0 {
			held = append(held, HeldView{pile.Name, pile.Name, *pile.Count})
		}
	}
	return held
}

// A HeldView is something in a container: a stack, a valuable or a kind of coin.
type HeldView struct {
	ID       string `json:"id"`
	Display  string `json:"display"`
	Quantity int    `json:"quantity"`
}
