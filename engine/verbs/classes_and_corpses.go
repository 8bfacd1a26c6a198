package verbs

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/pack/tree"
)

type classArgs struct {
	Class string `arg:"ref=classes"`
	Level int    `arg:"default=1,min=1"`
}

func callingMembers() []*Member {
	return []*Member{
		Field("languages: string[]", "The ids of the languages that it knows.", func(c *Call, w who) Value {
			c.Work += 100
			return tree.ListOf(w.Speaks(), tree.String)
		}),
		Verb("take_class", "Creature", "Starts it afresh in a class, by default at the 1st level and at most the class's last, with hit "+
			"points rolled. A living monster gives way to a new member of the party, who is the result.", (*Call).takeClass),
	}
}

func (c *Call) takeClass(w who, a classArgs) who {
	c.Work += 2000
	class := c.World.Catalog.Class(c.resolve(catalog.Classes, a.Class))
	level := min(a.Level, class.MaxLevel)
	switch {
	case c.World.Creature(w.ID) != w || w.Kind == kernel.Monster && !w.Alive():
		Fail("", "take_class: %s is dead or has left play", w.Label())
	case w.Kind == kernel.Monster:
		return c.World.Recruit(w, class, level)
	}
	c.World.TakeClass(w, class, level)
	return w
}

func corpseMembers() []*Member {
	return []*Member{
		cellField("corpses: { monster: string?, hd: integer }[]", "The dead that past encounters have left on it, but for members and those "+
			"whose death was permanent. An adventurer has no monster.", func(c *Call, s play.Spot) Value {
			c.Work += 10
			return tree.ListOf(s.Corpses(), func(corpse play.Corpse) Value {
				return Value(nil).With("hd", tree.Int(corpse.HD)).With("monster", optionalText(corpse.Monster))
			})
		}),
		cellDeed("clear_corpse", "Removes one of its corpses, by its place in that list.", func(_ *Call, s play.Spot, a whichArgs) {
			corpses, which := s.Corpses(), a.Which
			if which < 1 || which > len(corpses) {
				Fail("", "clear_corpse: the cell has %d corpses, and no number %d", len(corpses), which)
			}
			s.ClearCorpse(corpses[which-1])
		}),
	}
}
