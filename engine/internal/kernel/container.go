package kernel

import (
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/ledger"
)

// A Parcel is some goods in a container.
type Parcel struct {
	Loot
	Until ledger.Clock `json:"until,omitempty"` // when they are lost; 0 for never
}

// Container reports whether goods can be put in the item.
func (i *Item) Container() bool { return i.ID != "" && i.def.Capacity > 0 }

func (w *World) spoiled(p *Parcel) bool { return p.Until != 0 && p.Until <= w.Ledger.Now }

// Contents returns a copy of what is in a container now.
func (w *World) Contents(bag *Item) (loot Loot) {
	for _, p := range bag.Parcels {
		if w.spoiled(p) {
			continue
		}
		w.Spend(1 + len(p.Valuables) + len(p.Items)*(20+len(loot.Items)/4))
		loot.Append(Loot{Coins: p.Coins, Valuables: p.Valuables})
		for _, item := range p.Items {
			loot.Merge(Loot{Items: []*Item{new(*item)}})
		}
	}
	return loot
}

// WorthCP is what some goods are worth, with what is in their containers.
func (w *World) WorthCP(loot *Loot) int {
	worth := loot.WorthCP()
	for _, item := range loot.Items {
		if item.Parcels != nil {
			worth += new(w.Contents(item)).WorthCP()
		}
	}
	return worth
}

// weighContents returns what the goods in a container add to a load.
func (w *World) weighContents(bag *Item) int {
	weight := new(w.Contents(bag)).weight(w.weigh)
	if bag.def.FullWeight > 0 {
		return min(weight, bag.def.FullWeight)
	}
	return weight
}

func (l *Loot) weight(weigh func(*Item) int) int {
	weight := l.Coins.Count()
	for _, valuable := range l.Valuables {
		weight += valuable.Weight
	}
	for _, item := range l.Items {
		weight += weigh(item)
	}
	return weight
}

// bulk is the room that a stack takes up, whatever the rule of encumbrance.
func bulk(item *Item) int { return max(item.Base().Weight, 1) * item.Quantity }

// CheckPack returns the reason why c cannot put those goods in its container.
func (w *World) CheckPack(c *Creature, bag *Item, refs []string, coins event.Coins) *event.Rejection {
	if refusal := w.CheckPartWith(c, refs, coins); refusal != nil {
		return refusal
	}
	total := new(w.Contents(bag)).weight(bulk) + coins.Count()
	for _, ref := range refs {
		switch item := c.Inventory.Find(ref); {
		case item == nil:
			total += c.Inventory.Valuables[c.Inventory.valuableAt(ref)].Weight
		case item.Container():
			return event.Reject("items.container.no_room").With("item", bag.ID)
		default:
			total += bulk(item.unit())
		}
	}
	if total > bag.def.Capacity {
		return event.Reject("items.container.no_room").With("item", bag.ID)
	}
	return nil
}

func (l *Loot) valuableAt(ref string) int {
	return slices.IndexFunc(l.Valuables, func(v *Valuable) bool { return v.ID == ref })
}

// Pack puts goods that have passed [World.CheckPack] in a container.
func (w *World) Pack(c *Creature, bag *Item, refs []string, coins event.Coins) {
	loot, goods := w.Take(c, refs, coins)
	var until ledger.Clock
	if bag.def.Keeps.Ends() {
		until = w.expiry(bag.def.Keeps, &Moment{})
	}
	bag.Parcels = slices.DeleteFunc(bag.Parcels, func(p *Parcel) bool { return w.spoiled(p) || p.Empty() })
	if i := slices.IndexFunc(bag.Parcels, func(p *Parcel) bool { return p.Until == until }); i >= 0 {
		bag.Parcels[i].Merge(loot)
	} else {
		bag.Parcels = append(bag.Parcels, &Parcel{loot, until})
	}
	w.Emit(&event.ItemsGiven{Header: Coded("items.container.packed"), CharacterID: c.ID, RecipientID: bag.ID, Goods: goods})
}

// Unpack moves goods that a container holds to the pack of c, the oldest first.
func (w *World) Unpack(c *Creature, bag *Item, refs []string, coins event.Coins) {
	loot := Loot{Coins: coins}
	bag.Parcels = slices.DeleteFunc(bag.Parcels, w.spoiled)
	for _, p := range bag.Parcels {
		for i, owed := range coins.Piles() {
			held := p.Coins.Piles()[i].Count
			paid := min(*owed.Count, *held)
			*owed.Count, *held = *owed.Count-paid, *held-paid
		}
	}
	for _, ref := range refs {
		for _, p := range bag.Parcels {
			if taken := p.takeOne(ref); !taken.Empty() {
				loot.Merge(taken)
				break
			}
		}
	}
	goods := loot.Goods()
	c.Inventory.Merge(loot)
	c.refresh()
	w.Emit(&event.ItemsGiven{Header: Coded("items.container.unpacked"), CharacterID: c.ID, RecipientID: bag.ID, Goods: goods})
}

// takeOne removes one unit, magic item or valuable, if it is there.
func (l *Loot) takeOne(ref string) (taken Loot) {
	if i := l.valuableAt(ref); i >= 0 {
		taken.Valuables = []*Valuable{l.Valuables[i]}
		l.Valuables = slices.Delete(l.Valuables, i, i+1)
	} else if i := slices.IndexFunc(l.Items, func(item *Item) bool { return item.Ref() == ref }); i >= 0 {
		if taken.Items = []*Item{l.Items[i].unit()}; taken.Items[0] == l.Items[i] {
			l.Items = slices.Delete(l.Items, i, i+1)
		} else {
			l.Items[i].Quantity--
		}
	}
	return taken
}
