package verbs

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

func (c *Call) side(name Value) kernel.Side {
	return kernel.ResolveSide(name.Text, cmp.Or(c.sourceOf(c.Self), c.It.Source))
}

// whereaboutsVerbs bring a creature into play, move it about and take it out.
func whereaboutsVerbs() []*Member {
	return []*Member{
		Verb("spawn(what: any): Creature[]", "Brings in creatures beside it, as an outcome's spawn does.", func(c *Call, w who, a Args) Value { return c.spawn(w, a[0]) }),
		Verb("become(monster: string, with?: table)", "Gives a monster another stat block for good, perhaps with some keys replaced, and fresh hit points. It keeps its goods, spells and effects.", func(c *Call, w who, a Args) Value {
			var form catalog.Form
			written := Value(nil).With("monster", a[0])
			if a[1] != nil {
				written = written.With("with", a[1])
			}
			c.bind(written, &form)
			c.World.Become(w, form.Monster, form.With)
			return nil
		}),
		Verb("remove()", "Takes it out of play for good, with no death and no XP. The party's only member dies instead.", func(c *Call, w who, _ Args) Value {
			if party := c.World.Party; len(party) == 1 && party[0] == w {
				c.World.Kill(c.cause(w), true)
			} else {
				c.World.Dismiss(w)
			}
			return nil
		}),
		Verb("join(side: string)", `Moves it to a side: "party", "monsters", or the "friends" or "foes" of this entry's source. An ally who joins the monsters attacks at once, or in town just leaves.`, func(c *Call, w who, a Args) Value {
			if side := c.side(a[0]); side != w.Side {
				c.World.Scene.ChangeSide(w, side)
				c.World.Changed()
			}
			return nil
		}),
		Verb("move(feet: number)", "Moves it toward the enemy on the battle line, or for a negative number away.", func(c *Call, w who, a Args) Value {
			if e, f := c.fighter(w); f != nil {
				e.Push(f, a[0].Int())
				c.World.Changed()
			}
			return nil
		}),
		Verb("hold(other: Creature)", "Swallows or carries off the other, so that the two reach only each other.", func(c *Call, w who, a Args) Value {
			if _, held := c.fighter(a.Creature(0)); held != nil && held.Creature != w {
				held.HeldBy = w.ID
			}
			return nil
		}),
		Verb("free()", "Ends another creature's hold on it.", func(c *Call, w who, _ Args) Value {
			if _, f := c.fighter(w); f != nil {
				f.HeldBy = ""
			}
			return nil
		}),
		Verb("check_morale(): boolean", "Has its group check morale at once, however often it has passed, and returns whether it fights on.", func(c *Call, w who, _ Args) Value {
			e, f := c.fighter(w)
			c.World.Changed()
			return tree.Boolean(f == nil || e.CheckMorale(f))
		}),
		Verb("parley(): string?", "Has a member speak to those whom the party has met, which takes no time, and returns their new attitude.", func(c *Call, w who, _ Args) Value {
			e, f := c.fighter(w)
			if f == nil || w.Kind != kernel.Character || e.Pursuit != nil {
				return nil
			}
			e.React(w)
			c.World.Changed()
			return text(e.Stance)
		}),
		Verb("escape()", "Takes a stranger out of the encounter at once. It counts as routed.", func(c *Call, w who, _ Args) Value {
			if e, f := c.fighter(w); f != nil && w.Kind != kernel.Character {
				e.Escape(f)
				c.World.Changed()
			}
			return nil
		}),
		Verb("leave(place?: any)", `Parts it from the party, with its gear and effects, until it is recalled or the party reaches the place: a cell, "town" or an area's id. A foe is then met again. When the last living member goes to a place, the party is there.`, func(c *Call, w who, a Args) Value {
			to := kernel.Nowhere
			c.Work += 100
			if a[0] != nil {
				to = c.destination(a[0], nil)
			}
			Must(c.game().SendAway(w, to))
			return nil
		}),
	}
}

func (c *Call) recall(a Args) {
	back := c.creatureList(a[0])
	c.Work += 100 * len(back)
	for _, side := range [...]kernel.Side{kernel.PartySide, kernel.MonsterSide} {
		c.World.Recall(slices.DeleteFunc(slices.Clone(back), func(w who) bool { return w.Side != side && w.Kind != kernel.Character }))
	}
}
