package verbs

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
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
	def := c.World.Catalog.Item(c.resolve(catalog.Items, what))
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
		Verb("receive(item: any, count?: number): Item", "Puts in its pack an Item, from wherever that is, or so many new ones of an id. Use it in place of gain to move an item, or to work on the new one.", func(c *Call, w who, a Args) Value {
			given := c.loosen(a[0], a[1])
			c.World.Acquire(w, kernel.Loot{Items: []*kernel.Item{given}}, "grant")
			return item(given)
		}),
		Verb("outfit(items: Words)", "Gives it new items with no event, and readies the arms and armour. Those of a monster set its AC and its attacks by weapon.", func(c *Call, w who, a Args) Value {
			var named struct {
				Items []string `json:"items" shape:"ref=items,max=20"`
			}
			c.bind(Value(nil).With("items", a[0]), &named)
			c.World.Outfit(w, named.Items)
			return nil
		}),
		Verb("equip(item: Item): boolean", "Has it wear or wield something in its pack, if it can.", func(c *Call, w who, a Args) Value {
			held := a[0].Ref.(*kernel.Item)
			can := c.World.HolderOf(held) == w && !w.Inventory.IsEquipped(held) && c.World.CheckEquip(w, held) == nil
			if can {
				c.World.Equip(w, held)
				c.World.Changed()
			}
			return tree.Boolean(can)
		}),
		Verb("shed(weight: number)", "Has it drop that weight on the party's cell: coins, the cheapest first, then valuables, then from its pack. In town it keeps all.", func(c *Call, w who, a Args) Value {
			c.Work += 100
			if c.World.Place() != "" {
				c.World.Shed(w, a[0].Int())
			}
			return nil
		}),
		Verb("unequip(item: Item)", "Puts something that it wears or wields in its pack, cursed or not.", func(c *Call, w who, a Args) Value {
			if held := a[0].Ref.(*kernel.Item); w.Inventory.IsEquipped(held) {
				c.World.Unequip(w, held)
				c.World.Changed()
			}
			return nil
		}),
	}
}

// itemChanges are the members that put effects on an item, or alter it for good.
func itemChanges() []*Member {
	return []*Member{
		Field("effects: Self[]", "The effects on it. They work on whoever has it, and those on a weapon only on that weapon's attacks.", func(c *Call, i thing) Value {
			return c.effects(c.World.EffectsOn(i))
		}),
		query("effect(what: Words): Self?", "The oldest effect on it with any of these as its kind or tag.", func(c *Call, i thing, a Args) Value {
			return c.firstEffect(c.World.EffectsOn(i), a[0])
		}),
		Verb("attach(effect: any): Self?", "Starts an effect on it, which goes where it goes.", func(c *Call, i thing, a Args) Value {
			m := c.cause(nil)
			m.Details = &kernel.Details{Place: c.World.MarkOf(i)}
			return c.attach(a[0], m)
		}),
		Verb("bind()", "Sticks a magic item to its holder with a curse.", func(c *Call, i thing, _ Args) Value {
			if holder := c.World.HolderOf(i); holder != nil {
				c.World.Bind(holder, i)
			}
			return nil
		}),
		Verb("unbind()", "Lets its holder be rid of it, if a curse has stuck it to them.", func(c *Call, i thing, _ Args) Value {
			if holder := c.World.HolderOf(i); holder != nil {
				c.World.Unbind(holder, i)
			}
			return nil
		}),
		Verb("destroy(count?: number)", "Does away with so many of the stack, by default all.", func(c *Call, i thing, a Args) Value {
			c.Work += 100
			if count := cmp.Or(a[0], tree.Int(i.Quantity)).Int(); count > 0 {
				c.World.Destroy(i, count)
			}
			return nil
		}),
		Verb("become(id: string)", "Turns it into a new item of another kind, in the same hand or pack.", func(c *Call, i thing, a Args) Value {
			c.Work += 100
			c.World.Remake(i, c.World.Catalog.Item(c.resolve(catalog.Items, a[0])))
			return nil
		}),
	}
}
