package verbs

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
)

type (
	becomeArgs struct {
		Monster string `arg:"ref=monsters"`
		With    Value  `arg:"type=table,optional"`
	}
	pushArgs  struct{ Feet int }
	leaveArgs struct {
		Place Value `arg:"optional"`
	}
	recallArgs struct{ Creatures Value }
)

func (c *Call) side(name string) kernel.Side {
	return kernel.ResolveSide(name, cmp.Or(c.sourceOf(c.Self), c.It.Source))
}

// whereaboutsVerbs bring a creature into play, move it about and take it out.
func whereaboutsVerbs() []*Member {
	return []*Member{
		Verb("spawn", "Creature[]", "Brings in creatures beside it, as an outcome's spawn does.", (*Call).spawn),
		Deed("become", "Gives a monster another stat block for good, perhaps with some keys replaced, and fresh hit points. "+
			"It keeps its goods, spells and effects.", func(c *Call, w who, a becomeArgs) {
			var form catalog.Form
			given := Value(nil).With("monster", text(a.Monster))
			if a.With != nil {
				given = given.With("with", a.With)
			}
			c.bind(given, &form)
			c.World.Become(w, form.Monster, form.With)
		}),
		Deed("remove", "Takes it out of play for good, with no death and no XP. The party's only member dies instead.",
			func(c *Call, w who, _ NoArgs) {
				if party := c.World.Party; len(party) == 1 && party[0] == w {
					c.World.Kill(c.cause(w), true)
				} else {
					c.World.Dismiss(w)
				}
			}),
		Deed("join", `Moves it to a side: "party", "monsters", or the "friends" or "foes" of this entry's source. `+
			`An ally who joins the monsters attacks at once, or in town just leaves.`, func(c *Call, w who, a sideArgs) {
			if side := c.side(a.Side); side != w.Side {
				c.World.Scene.ChangeSide(w, side)
				c.World.Changed()
			}
		}),
		Deed("move", "Moves it toward the enemy on the battle line, or for a negative number away.", func(c *Call, w who, a pushArgs) {
			if e, f := c.fighter(w); f != nil {
				e.Push(f, a.Feet)
				c.World.Changed()
			}
		}),
		Deed("hold", "Swallows or carries off the other, so that the two reach only each other.", func(c *Call, w who, a otherArgs) {
			if _, held := c.fighter(a.Other); held != nil && held.Creature != w {
				held.HeldBy = w.ID
			}
		}),
		Deed("free", "Ends another creature's hold on it.", func(c *Call, w who, _ NoArgs) {
			if _, f := c.fighter(w); f != nil {
				f.HeldBy = ""
			}
		}),
		Verb("check_morale", "boolean", "Has its group check morale at once, however often it has passed, and returns whether it fights on.",
			func(c *Call, w who, _ NoArgs) bool {
				e, f := c.fighter(w)
				c.World.Changed()
				return f == nil || e.CheckMorale(f)
			}),
		Verb("parley", "string?", "Has a member speak to those whom the party has met, which takes no time, and returns their new attitude.",
			func(c *Call, w who, _ NoArgs) Value {
				e, f := c.fighter(w)
				if f == nil || w.Kind != kernel.Character || e.Pursuit != nil {
					return nil
				}
				e.React(w)
				c.World.Changed()
				return text(e.Stance)
			}),
		Deed("escape", "Takes a stranger out of the encounter at once. It counts as routed.", func(c *Call, w who, _ NoArgs) {
			if e, f := c.fighter(w); f != nil && w.Kind != kernel.Character {
				e.Escape(f)
				c.World.Changed()
			}
		}),
		Deed("surrender", "Takes a foe out of the encounter at once. It counts as routed, and gives up its goods.",
			func(c *Call, w who, _ NoArgs) {
				if e, f := c.fighter(w); f != nil && w.Kind != kernel.Character && w.Side == kernel.MonsterSide {
					e.Surrender(f)
					c.World.Changed()
				}
			}),
		Deed("leave", `Parts it from the party, with its gear and effects, until it is recalled or the party reaches the place: a cell, `+
			`"town" or an area's id. A foe is then met again. When the last living member goes to a place, the party is there.`,
			func(c *Call, w who, a leaveArgs) {
				to := kernel.Nowhere
				c.Work += 100
				if a.Place != nil {
					to = c.destination(a.Place, 0, "")
				}
				Must(c.game().SendAway(w, to))
			}),
	}
}

func (c *Call) recall(_ game, a recallArgs) {
	back := c.creatureList(a.Creatures)
	c.Work += 100 * len(back)
	for _, side := range [...]kernel.Side{kernel.PartySide, kernel.MonsterSide} {
		c.World.Recall(slices.DeleteFunc(slices.Clone(back), func(w who) bool { return w.Side != side && w.Kind != kernel.Character }))
	}
}
