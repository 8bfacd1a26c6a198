package kernel

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/hook"
)

// rollHitDice gives a monster fresh hit points.
func (w *World) rollHitDice(c *Creature) {
	hd := c.template.HD
	m := Moment{Source: c, Target: c, Stream: w.Dice.Of(dice.MonsterSpawn), Dice: dice.D(hd.Count, 8), Amount: hd.Modifier}
	if hd.Half {
		m.Dice = dice.D(1, 4)
	}
	w.Roll(hook.RollHitPoints, c, &m)
	c.MaxHP = max(m.Total(), 1)
	c.HP = c.MaxHP
}

// Become gives a living monster another stat block for good, and that block's
// hit points. It keeps its id, alignment, goods, spells and effects.
func (w *World) Become(c *Creature, id string, with catalog.Value) {
	if c.template == nil || !c.Alive() {
		return
	}
	w.Spend(200)
	c.template = w.monster(id, with)
	c.TemplateID, c.With, c.Drained, c.Unhealable = c.template.ID, with, 0, 0
	c.refresh()
	if c.MaxHP, c.HP = c.template.HP, c.template.HP; c.HP == 0 {
		w.rollHitDice(c)
	}
	w.changes++
}

// Preferences returns the filters by which the creature picks its victims.
func (c *Creature) Preferences() (filters []*catalog.Filter) {
	for i := range c.owners {
		if filter := c.owners[i].Traits.Prefers; filter != nil {
			filters = append(filters, filter)
		}
	}
	return filters
}

// SpawnVariant is [World.Spawn] for a monster with other keys, if there are any.
func (w *World) SpawnVariant(id string, with catalog.Value, hp int) *Creature {
	return w.spawn(w.monster(id, with), with, hp, MonsterSide)
}
