package verbs

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

type (
	outfitArgs struct {
		Items Value `arg:"type=Words,ref=items"`
	}
	itemArgs    struct{ Item thing }
	shedArgs    struct{ Weight int }
	destroyArgs struct {
		Count Value `arg:"type=number,optional,min=0"`
	}
	remakeArgs struct {
		ID string `arg:"ref=items"`
	}
)

// maxStack is the most of one item that a script can make at once.
const maxStack = 10_000

// loosen takes an item from where it is, or makes some new ones from an id.
func (c *Call) loosen(what, count Value) *kernel.Item {
	n := cmp.Or(count, tree.Int(1)).Int()
	c.Work += 100 + n/4
	if n < 1 || n > maxStack {
		Fail("", "the count must be from 1 to %d", maxStack)
	}
	held, isItem := what.Ref.(*kernel.Item)
	if isItem && count != nil && n != held.Quantity {
		Fail("leave the count out, or give an id", "a stack of %d moves whole, and the count is %d", held.Quantity, n)
	} else if isItem {
		c.World.Detach(held)
		return held
	}
	def := c.World.Catalog.Item(c.resolve(catalog.Items, what.Scalar()))
	made := c.World.NewItem(def, n)
	if def.Magic != "" && count != nil && !def.Quantity.IsZero() {
		made.Quantity = n
	} else if def.Magic != "" && n > 1 {
		Fail("call it once for each", "each %s is made singly, and the count is %d", def.Name, n)
	}
	return made
}

func goodsVerbs() []*Member {
	return []*Member{
		Verb("receive", "Item", "Puts in its pack an Item, from wherever that is, or so many new ones of an id. "+
			"Use it in place of gain to move an item, or to work on the new one.", func(c *Call, w who, a stackArgs) thing {
			given := c.loosen(a.Item, a.Count)
			c.World.Acquire(w, kernel.Loot{Items: []*kernel.Item{given}}, "grant")
			return given
		}),
		Deed("outfit", "Gives it new items with no event, and readies the arms and armour. "+
			"Those of a monster set its AC and its attacks by weapon.", func(c *Call, w who, a outfitArgs) {
			var named struct {
				Items []string `json:"items" shape:"ref=items,max=20"`
			}
			c.bind(Value(nil).With("items", a.Items), &named)
			c.World.Outfit(w, named.Items)
		}),
		Verb("equip", "boolean", "Has it wear or wield something in its pack, if it can.", func(c *Call, w who, a itemArgs) bool {
			held := a.Item
			can := c.World.HolderOf(held) == w && !w.Inventory.IsEquipped(held) && c.World.CheckEquip(w, held) == nil
			if can {
				c.World.Equip(w, held)
				c.World.Changed()
			}
			return can
		}),
		Deed("shed", "Has it drop that weight on the party's cell: coins, the cheapest first, then valuables, then from its pack. "+
			"In town it keeps all.", func(c *Call, w who, a shedArgs) {
			c.Work += 100
			if c.World.Place() != "" {
				c.World.Shed(w, a.Weight)
			}
		}),
		Deed("sell_valuables", "Turns its gems and jewellery into gold pieces of their worth, wherever it is.", func(c *Call, w who, _ NoArgs) {
			if len(w.Inventory.Valuables) == 0 {
				return
			}
			c.Work += 100 + len(w.Inventory.Valuables)
			sale := &event.TreasureSold{CharacterID: w.ID}
			for _, valuable := range w.Inventory.Valuables {
				sale.InstanceIDs, sale.GPValue = append(sale.InstanceIDs, valuable.ID), sale.GPValue+valuable.GP
			}
			c.World.Take(w, sale.InstanceIDs, event.Coins{})
			w.Inventory.Coins.GP += sale.GPValue
			c.World.Emit(sale)
			c.World.Changed()
		}),
		Deed("unequip", "Puts something that it wears or wields in its pack, cursed or not.", func(c *Call, w who, a itemArgs) {
			if w.Inventory.IsEquipped(a.Item) {
				c.World.Unequip(w, a.Item)
				c.World.Changed()
			}
		}),
	}
}

// itemChanges are the members that put effects on an item, or alter it for good.
func itemChanges() []*Member {
	return []*Member{
		Field("effects: Self[]", "The effects on it. They work on whoever has it, and those on a weapon only on that weapon's attacks.",
			func(c *Call, i thing) Value {
				return c.effects(c.World.EffectsOn(i))
			}),
		query("effect", "Self?", "The oldest effect on it with any of these as its kind or tag.", func(c *Call, i thing, a wordsArgs) Value {
			return c.firstEffect(c.World.EffectsOn(i), a.What)
		}),
		Verb("attach", "Self?", "Starts an effect on it, which goes where it goes.", func(c *Call, i thing, a attachArgs) Value {
			m := c.cause(nil)
			m.Details = &kernel.Details{Place: c.World.MarkOf(i)}
			return c.attach(a, m)
		}),
		Deed("bind", "Sticks a magic item to its holder with a curse.", func(c *Call, i thing, _ NoArgs) {
			if holder := c.World.HolderOf(i); holder != nil {
				c.World.Bind(holder, i)
			}
		}),
		Deed("unbind", "Lets its holder be rid of it, if a curse has stuck it to them.", func(c *Call, i thing, _ NoArgs) {
			if holder := c.World.HolderOf(i); holder != nil {
				c.World.Unbind(holder, i)
			}
		}),
		Deed("destroy", "Does away with so many of the stack, by default all.", func(c *Call, i thing, a destroyArgs) {
			c.Work += 100
			if count := cmp.Or(a.Count, tree.Int(i.Quantity)).Int(); count > 0 {
				c.World.Destroy(i, count)
			}
		}),
		Deed("become", "Turns it into a new item of another kind, in the same hand or pack.", func(c *Call, i thing, a remakeArgs) {
			c.Work += 100
			c.World.Remake(i, c.World.Catalog.Item(c.resolve(catalog.Items, a.ID)))
		}),
	}
}
