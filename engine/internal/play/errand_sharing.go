package play

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// A handover is so many of something, from one creature to another.
type handover struct {
	from, to *kernel.Creature
	count    int
}

// evenOut returns the handovers after which no sharer has more than one over any other.
func evenOut(sharers []*kernel.Creature, has func(*kernel.Creature) int) (handovers []handover) {
	surplus, total := make([]int, len(sharers)), 0
	for i, c := range sharers {
		surplus[i] = has(c)
		total += surplus[i]
	}
	for i := range surplus {
		surplus[i] -= total/len(sharers) + oneIf(i < total%len(sharers))
	}
	taker := 0
	for giver := range sharers {
		for surplus[giver] > 0 {
			for surplus[taker] >= 0 {
				taker++
			}
			count := min(surplus[giver], -surplus[taker])
			surplus[giver], surplus[taker] = surplus[giver]-count, surplus[taker]+count
			handovers = append(handovers, handover{sharers[giver], sharers[taker], count})
		}
	}
	return handovers
}

// sharingCoins evens out each kind of coin among the members who keep a common purse. It is nil if they are nearly even.
func (g *Game) sharingCoins() *Errand {
	const nearly = 10 // coins
	sharers := slices.DeleteFunc(g.commonPurse(nil), func(c *kernel.Creature) bool { return c.IsPorter() || !c.Able() })
	var gifts []crawl.Command
	places, moved := map[[2]string]int{}, 0
	for kind := range new(event.Coins).Piles() {
		for _, h := range evenOut(sharers, func(c *kernel.Creature) int { return *c.Inventory.Coins.Piles()[kind].Count }) {
			pair := [2]string{h.from.ID, h.to.ID}
			if _, begun := places[pair]; !begun {
				places[pair], gifts = len(gifts), append(gifts, crawl.GiveItems{CharacterID: h.from.ID, RecipientID: h.to.ID})
			}
			gift := gifts[places[pair]].(crawl.GiveItems)
			*gift.Coins.Piles()[kind].Count = min(h.count, maxCoins)
			gifts[places[pair]], moved = gift, moved+h.count
		}
	}
	if moved < nearly {
		return nil
	}
	return inTurn(crawl.Errand{ID: "share", Kind: crawl.Share, Label: "Share out the coins evenly"}, gifts)
}

// sharingFood is nil unless it would put off the day when someone goes without.
func (g *Game) sharingFood() *Errand {
	sharers, total := g.World.Party.Able(), 0
	has := func(c *kernel.Creature) int { return min(countTagged(c, catalog.Ration), mostLots) }
	for _, c := range sharers {
		total += has(c)
	}
	if !slices.ContainsFunc(sharers, func(c *kernel.Creature) bool { return has(c) < total/len(sharers) }) {
		return nil
	}
	var gifts []crawl.Command
	left := map[*kernel.Creature][]string{} // an id for each day's food
	for _, h := range evenOut(sharers, has) {
		if left[h.from] == nil {
			left[h.from] = rationsOf(h.from)
		}
		gifts = append(gifts, crawl.GiveItems{CharacterID: h.from.ID, RecipientID: h.to.ID, ItemIDs: left[h.from][:h.count:h.count]})
		left[h.from] = left[h.from][h.count:]
	}
	return inTurn(crawl.Errand{ID: "share_food", Kind: crawl.Share, Label: "Share out the food evenly"}, gifts)
}

func rationsOf(c *kernel.Creature) (ids []string) {
	for item := range c.Inventory.All {
		if item.ID == "" && item.Template().Has(catalog.Ration) {
			ids = append(ids, slices.Repeat([]string{item.Ref()}, min(item.Quantity, mostLots))...)
		}
	}
	return ids
}
