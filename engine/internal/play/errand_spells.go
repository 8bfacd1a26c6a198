package play

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// preparing has the party sleep if it must, and then each caster with an empty slot prepare their usual spells.
func (g *Game) preparing() *Errand {
	casters := slices.DeleteFunc(slices.Clone(g.World.Party.Able()), func(c *kernel.Creature) bool { return !g.lacksSpells(c) })
	if len(casters) == 0 {
		return nil
	}
	errand := &Errand{Errand: crawl.Errand{ID: "prepare", Kind: crawl.Prepare, Label: "Prepare the usual spells"}}
	sleepy := slices.ContainsFunc(casters, func(c *kernel.Creature) bool { return !g.saved.Slept[c.ID] })
	if sleepy {
		errand.Label = "Sleep, and prepare the usual spells"
	}
	for _, caster := range casters {
		errand.Planned = append(errand.Planned, crawl.PrepareSpells{CharacterID: caster.ID})
	}
	errand.Next = func() crawl.Command {
		if sleepy {
			sleepy = false
			return crawl.Rest{Kind: "night"}
		}
		for len(casters) > 0 {
			usual := g.usualSpells(casters[0])
			if casters = casters[1:]; usual.Selections != nil {
				return usual
			}
		}
		return nil
	}
	errand.Expects = func(events []event.Event) bool {
		return !slices.ContainsFunc(events, func(e event.Event) bool { return e.Head().Code == "exploration.rest.interrupted" })
	}
	return errand
}

func (g *Game) lacksSpells(c *kernel.Creature) bool {
	slots := 0
	for level := 1; c.Class().Slots(c.Level, level) > 0; level++ {
		slots += c.ApparentSlots(level)
	}
	return len(c.Memorized) < slots && (len(c.SpellBook) > 0 || !c.Class().Casts("arcane")) && g.World.CheckMemorize(c, nil) == nil
}

// usualSpells is what a caster prepared last, or else has in mind, with any slots that leaves filled as the first offer fills them.
func (g *Game) usualSpells(caster *kernel.Creature) crawl.PrepareSpells {
	wanted := g.saved.Prepared[caster.ID]
	if wanted == nil {
		wanted = caster.Memorized
	}
	l := &lister{Secrets: g.Secrets()}
	l.studies(caster)
	for _, action := range l.actions {
		if first, prepares := action.Offers[0].Command.(crawl.PrepareSpells); prepares {
			wanted = slices.Concat(wanted, first.Selections)
		}
	}
	usual := crawl.PrepareSpells{CharacterID: caster.ID}
	for _, spell := range wanted {
		longer := crawl.PrepareSpells{CharacterID: caster.ID, Selections: append(slices.Clip(usual.Selections), spell)}
		if g.Preview(longer) == nil {
			usual = longer
		}
	}
	return usual
}
