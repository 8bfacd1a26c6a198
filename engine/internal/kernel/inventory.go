package kernel

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// maxStacks bounds one creature's pack, so that no content can fill memory.
const maxStacks = 10_000

// An Inventory is a creature's pack, and what it wears and wields.
type Inventory struct {
	Loot
	Armour  *Item   `json:"armour,omitempty"`
	Shield  *Item   `json:"shield,omitempty"`
	Wielded []*Item `json:"wielded,omitempty"`
	Rings   []*Item `json:"rings,omitempty"`
}

// Equipped yields the armour, the shield, what is wielded and the rings.
func (inv *Inventory) Equipped(yield func(*Item) bool) {
	if inv.Armour != nil && !yield(inv.Armour) || inv.Shield != nil && !yield(inv.Shield) {
		return
	}
	for _, slot := range [...][]*Item{inv.Wielded, inv.Rings} {
		for _, item := range slot {
			if !yield(item) {
				return
			}
		}
	}
}

// All yields the pack, then what is equipped.
func (inv *Inventory) All(yield func(*Item) bool) {
	for _, item := range inv.Items {
		if !yield(item) {
			return
		}
	}
	inv.Equipped(yield)
}

func (inv *Inventory) countEquipped() (count int) {
	for range inv.Equipped {
		count++
	}
	return count
}

// FindLike returns the first item, pack first, for which like holds, or nil.
func (inv *Inventory) FindLike(like func(*Item) bool) *Item {
	for item := range inv.All {
		if like(item) {
			return item
		}
	}
	return nil
}

// Find returns the first item that commands name by ref, or nil.
func (inv *Inventory) Find(ref string) *Item {
	return inv.FindLike(func(item *Item) bool { return item.Ref() == ref })
}

// Tagged returns the first item with one of the tags that the rules read, or nil.
func (inv *Inventory) Tagged(kind catalog.ItemKind) *Item {
	return inv.FindLike(func(item *Item) bool { return item.def.Has(kind) })
}

// Ration returns the food to eat first, which is the cheapest since it keeps worst.
func (inv *Inventory) Ration() (ration *Item) {
	for item := range inv.All {
		if item.def.Has(catalog.Ration) && (ration == nil || priceOf(item.def) < priceOf(ration.def)) {
			ration = item
		}
	}
	return ration
}

func priceOf(def *catalog.Item) int { return int(*cmp.Or(def.Cost, new(catalog.Price))) }

// IsEquipped reports whether item is worn or wielded.
func (inv *Inventory) IsEquipped(item *Item) bool {
	return item == inv.Armour || item == inv.Shield || slices.Contains(inv.Wielded, item) || slices.Contains(inv.Rings, item)
}

func (inv *Inventory) remove(item *Item) {
	for _, slot := range [...]*[]*Item{&inv.Items, &inv.Wielded, &inv.Rings} {
		if i := slices.Index(*slot, item); i >= 0 {
			*slot = slices.Concat((*slot)[:i], (*slot)[i+1:])
		}
	}
	for _, slot := range [...]**Item{&inv.Armour, &inv.Shield} {
		if *slot == item {
			*slot = nil
		}
	}
}

// HolderOf returns the creature that has item, or nil.
func (w *World) HolderOf(item *Item) *Creature {
	for _, creatures := range [...][]*Creature{w.creatures, w.absent} {
		for _, c := range creatures {
			w.Spend(1 + len(c.Inventory.Items)/8)
			if c.Inventory.FindLike(func(held *Item) bool { return held == item }) != nil {
				return c
			}
		}
	}
	return nil
}

// Stow adds loot to the end of a creature's pack, with no event.
func (w *World) Stow(c *Creature, loot Loot) {
	w.grown = true
	w.Spend(len(loot.Items) * len(c.Inventory.Items) / 4)
	c.Inventory.Append(loot)
	if len(c.Inventory.Items) > maxStacks {
		w.Exceed("%s would hold more than %d things", c.Label(), maxStacks)
	}
	c.refresh()
}

// Acquire is [World.Stow] with an event. The origin is treasure, purchase or grant.
func (w *World) Acquire(c *Creature, loot Loot, origin string) {
	w.Stow(c, loot)
	w.changes++
	w.Emit(&event.ItemAcquired{Header: c.private(), CharacterID: c.ID, Goods: loot.Goods(), Origin: origin})
}

// TakeUnit removes one unit of an item that c has, and returns it.
func (w *World) TakeUnit(c *Creature, item *Item) *Item {
	unit := item.unit()
	if unit == item {
		w.takeStack(c, item)
	} else {
		item.Quantity--
	}
	return unit
}

func (w *World) takeStack(c *Creature, item *Item) {
	for _, e := range c.effects {
		if item.ID != "" && e.Item == item.ID {
			w.Release(e)
		}
	}
	c.Inventory.remove(item)
	c.refresh()
}

// Strip removes and returns all that a creature has.
func (w *World) Strip(c *Creature) Loot {
	loot := Loot{Coins: c.Inventory.Coins, Valuables: c.Inventory.Valuables, Items: slices.Collect(c.Inventory.All)}
	for _, item := range loot.Items {
		w.takeStack(c, item)
	}
	c.Inventory = Inventory{}
	return loot
}

// CheckPartWith returns the reason why c cannot hand over those goods. Each ref
// is one unit, magic item or valuable.
func (w *World) CheckPartWith(c *Creature, refs []string, coins event.Coins) *event.Rejection {
	for _, ref := range refs {
		if item := c.Inventory.Find(ref); item != nil {
			if refusal := w.CheckRelease(c, item); refusal != nil {
				return refusal
			}
		}
	}
	return c.Inventory.CheckHolds(refs, coins)
}

// CheckRelease returns the reason why c cannot put an item away or down.
func (w *World) CheckRelease(c *Creature, item *Item) *event.Rejection {
	if item.Stuck() {
		return event.Reject("items.curse.stuck").With("item", item.Ref())
	}
	return w.Allows(hook.AllowPartWith, c, &Moment{Source: c, Target: c, Item: item})
}

// CheckHolds returns a rejection unless the inventory has all those goods.
func (inv *Inventory) CheckHolds(refs []string, coins event.Coins) *event.Rejection {
	held := map[string]int{}
	for item := range inv.All {
		if item.ID != "" {
			held[item.ID] = 1
		} else {
			held[item.TemplateID] += item.Quantity
		}
	}
	for _, valuable := range inv.Valuables {
		held[valuable.ID] = 1
	}
	for _, ref := range refs {
		if held[ref]--; held[ref] < 0 {
			return event.Reject("exploration.item.not_carried").With("item", ref)
		}
	}
	left := inv.Coins.Minus(coins)
	for _, pile := range left.Piles() {
		if *pile.Count < 0 {
			return event.Reject("exploration.item.not_carried").With("item", pile.Name)
		}
	}
	return nil
}

// Take removes goods that c holds. It returns them, and their description with
// the refs as given.
func (w *World) Take(c *Creature, refs []string, coins event.Coins) (Loot, event.Goods) {
	loot, inv := Loot{Coins: coins}, &c.Inventory
	inv.Coins = inv.Coins.Minus(coins)
	for _, ref := range refs {
		if i := slices.IndexFunc(inv.Valuables, func(v *Valuable) bool { return v.ID == ref }); i >= 0 {
			loot.Valuables = append(loot.Valuables, inv.Valuables[i])
			inv.Valuables = slices.Delete(inv.Valuables, i, i+1)
		} else if item := inv.Find(ref); item != nil {
			loot.Merge(Loot{Items: []*Item{w.TakeUnit(c, item)}})
		}
	}
	goods := loot.Goods()
	goods.ItemIDs = slices.Clone(refs)
	return loot, goods
}

// Give hands goods from one creature to another.
func (w *World) Give(giver, receiver *Creature, refs []string, coins event.Coins) {
	loot, goods := w.Take(giver, refs, coins)
	receiver.Inventory.Merge(loot)
	receiver.refresh()
	w.Emit(&event.ItemsGiven{Header: Coded("exploration.item.given"), CharacterID: giver.ID, RecipientID: receiver.ID, Goods: goods})
}

// Buy pays for one lot of an item that c can afford, and returns it.
func (w *World) Buy(c *Creature, def *catalog.Item) *Item {
	Pay(&c.Inventory.Coins, priceOf(def))
	return w.NewItem(def, def.Lot)
}

// CheckPurchase returns the reason why that many cp cannot buy one lot for each id.
func (w *World) CheckPurchase(ids []string, fundsCP int) *event.Rejection {
	total := 0
	for _, id := range ids {
		switch def := w.Catalog.Item(id); {
		case def == nil || def.Magic != "":
			return event.Reject("session.command.unknown_item").With("item", id)
		case def.Bundled || def.Cost == nil:
			return event.Reject("items.purchase.not_stocked").With("item", id)
		default:
			total += priceOf(def)
		}
	}
	if total > fundsCP {
		return event.Reject("items.purchase.insufficient_funds").WithInt("cost_gp", (total+99)/100)
	}
	return nil
}
