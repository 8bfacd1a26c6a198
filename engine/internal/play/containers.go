package play

import (
	"cmp"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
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
