package play

import (
	"maps"
	"math"
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// A sharing divides a haul so that nobody is overloaded.
type sharing struct {
	w        *kernel.World
	carriers []*kernel.Creature
	received []event.Goods
	left     kernel.Loot
}

// share stows a haul, and returns what each carrier got and what nobody had room for.
func share(w *kernel.World, haul kernel.Loot, carriers []*kernel.Creature) ([]event.Goods, kernel.Loot) {
	s := sharing{w: w, carriers: carriers, received: make([]event.Goods, len(carriers))}
	magic, mundane := splitMagic(haul.Items)
	for _, item := range slices.Concat(magic, mundane) {
		s.place(kernel.Loot{Items: []*kernel.Item{item}}, func(c *kernel.Creature) int {
			if c.CanUse(item) {
				return c.Load() - math.MaxInt32
			}
			return c.Load()
		})
	}
	for _, valuable := range slices.SortedStableFunc(slices.Values(haul.Valuables), func(a, b *kernel.Valuable) int { return b.GP - a.GP }) {
		s.place(kernel.Loot{Valuables: []*kernel.Valuable{valuable}}, func(c *kernel.Creature) int {
			return c.Inventory.WorthCP() - c.Inventory.Coins.WorthCP()
		})
	}
	for denomination, pile := range haul.Coins.Piles() {
		s.deal(denomination, *pile.Count)
	}
	return s.received, s.left
}

func splitMagic(items []*kernel.Item) (magic, mundane []*kernel.Item) {
	for _, item := range items {
		if item.ID != "" {
			magic = append(magic, item)
		} else {
			mundane = append(mundane, item)
		}
	}
	return magic, mundane
}

// room is how much more c could carry after taking loot.
func (s *sharing) room(c *kernel.Creature, loot kernel.Loot) int {
	if s.w.Rules.Encumbrance == "none" {
		return math.MaxInt32
	}
	before := c.Inventory.Loot
	c.Inventory.Append(loot)
	room := c.MaxLoad() - c.Load()
	c.Inventory.Loot = before
	return room
}

// place gives one thing to whoever has room and the lowest figure.
func (s *sharing) place(thing kernel.Loot, figure func(*kernel.Creature) int) {
	best := -1
	for i, c := range s.carriers {
		if s.room(c, thing) >= 0 && (best < 0 || figure(c) < figure(s.carriers[best])) {
			best = i
		}
	}
	if best < 0 {
		s.left.Append(thing)
		return
	}
	s.give(best, thing)
}

func (s *sharing) give(carrier int, loot kernel.Loot) {
	s.w.Stow(s.carriers[carrier], loot)
	addGoods(&s.received[carrier], loot)
}

func addGoods(goods *event.Goods, loot kernel.Loot) {
	more := loot.Goods()
	goods.ItemIDs, goods.Coins = append(goods.ItemIDs, more.ItemIDs...), goods.Coins.Plus(more.Coins)
	goods.CoinsGPValue = goods.Coins.WorthGP()
	if goods.ItemNames == nil {
		goods.ItemNames, goods.ItemNamesPlural = more.ItemNames, more.ItemNamesPlural
	}
	maps.Copy(goods.ItemNames, more.ItemNames)
	maps.Copy(goods.ItemNamesPlural, more.ItemNamesPlural)
}

// deal divides coins of one denomination evenly, round after round, as room allows.
func (s *sharing) deal(denomination, count int) {
	for count > 0 {
		var takers []int
		for i, c := range s.carriers {
			if s.room(c, kernel.Loot{}) > 0 {
				takers = append(takers, i)
			}
		}
		if takers == nil {
			break
		}
		each, extra := count/len(takers), count%len(takers)
		for place, i := range takers {
			var portion kernel.Loot
			due := each
			if place < extra {
				due++
			}
			due = min(due, s.room(s.carriers[i], portion))
			*portion.Coins.Piles()[denomination].Count, count = due, count-due
			s.give(i, portion)
		}
	}
	*s.left.Coins.Piles()[denomination].Count = count
}

// describeLeft lists magic items, then valuables, then mundane goods.
func describeLeft(left kernel.Loot) (goods event.Goods) {
	magic, mundane := splitMagic(left.Items)
	addGoods(&goods, kernel.Loot{Coins: left.Coins, Items: magic, Valuables: left.Valuables})
	addGoods(&goods, kernel.Loot{Items: mundane})
	return goods
}
