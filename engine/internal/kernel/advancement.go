package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// xpPercent is the bonus or penalty to XP for the creature's prime requisites.
func (c *Creature) xpPercent() int {
	for _, line := range c.class.XPBonus {
		if c.Scores.Short(line.Scores) == "" {
			return line.Percent
		}
	}
	if c.class.XPBonus != nil || len(c.class.PrimeRequisites) != 1 {
		return 0
	}
	return c.world.System.Scores.XPPercent.At(*c.Scores.Of(c.class.PrimeRequisites[0]))
}

// LevelCap is the highest level that a character can reach.
func (c *Creature) LevelCap() int {
	return min(c.value(hook.ValueLevelCap, c.class.MaxLevel, nil), len(c.class.XP))
}

// AwardXP gives a character experience, and at most one level.
func (w *World) AwardXP(c *Creature, award int) {
	w.Step(hook.InsteadXPAward, c, &Moment{Source: c, Target: c, Amount: award}, func(m *Moment) {
		award := max(c.Value(hook.ValueXP, max(m.Value(), 0)), 0)
		modified, levelCap := award*(100+c.xpPercent())/100, c.LevelCap()
		total := c.XP + modified
		if c.Level+2 <= levelCap {
			total = min(total, max(c.class.XP[c.Level+1]-1, c.XP))
		}
		levels := c.Level < levelCap && total >= c.class.XP[c.Level]
		gained := total - c.XP
		c.XP = total
		w.changes++
		w.Emit(&event.XPAwarded{
			CharacterID: c.ID, Award: award, ModifiedAward: modified, LevelAfter: c.Level + asInt(levels), Gained: gained, Clamped: gained < modified,
		})
		if levels {
			w.Step(hook.InsteadLevelGain, c, &Moment{Source: c, Target: c}, func(*Moment) { w.gainLevel(c) })
		}
	})
}

// TellAlliesOfXP runs the XP step for each ally that has a hook of its own on it. Allies keep no XP.
func (w *World) TellAlliesOfXP(share int) {
	for _, c := range w.creatures {
		if c.Kind != Character && c.Side == PartySide && c.Alive() && c.hears.Has(hook.InsteadXPAward) {
			w.Step(hook.InsteadXPAward, c, &Moment{Source: c, Target: c, Amount: share}, func(*Moment) {})
		}
	}
}

func (w *World) gainLevel(c *Creature) {
	if c.Level >= len(c.class.XP) {
		return
	}
	c.Level++
	hp, die := w.hitPointsOfLevel(c, c.Level, dice.Advancement)
	c.MaxHP += hp
	if c.Alive() {
		c.HP += hp
	}
	leveled := &event.LeveledUp{CharacterID: c.ID, LevelBefore: c.Level - 1, LevelAfter: c.Level, HPGained: hp, HPRoll: die, ConApplied: die.Valid}
	if c.Level <= len(c.class.Titles) {
		leveled.Title = event.Text(c.class.Titles[c.Level-1])
	}
	w.Emit(leveled)
}

// hitPointsOfLevel returns what reaching a level gives, and the bare die if one is rolled.
func (w *World) hitPointsOfLevel(c *Creature, level int, stream dice.Name) (int, event.Maybe[int]) {
	if level > c.class.LastHitDie {
		return c.class.HPAfter, event.Maybe[int]{}
	}
	m := w.hitDie(c, stream)
	w.Roll(hook.RollHitPoints, c, &m)
	return max(m.Total(), 1), event.Some(m.Natural)
}

// Drain takes levels or Hit Dice from m.Target.
func (w *World) Drain(drain *catalog.Drain, m *Moment) {
	c := m.Target
	if !c.Alive() {
		return
	}
	startLevel, startHP := c.HD(), c.MaxHP
	drained := &event.LevelDrained{Header: Coded("combat.drain.drained"), TargetID: c.ID}
	for drained.LevelsLost < drain.Levels {
		drained.LevelsLost++
		if c.HD() == 1 {
			drained.Code, drained.HPLost = "combat.drain.slain", startHP-c.MaxHP
			if c.class != nil {
				c.XP, drained.SpawnConsequence = 0, event.Text(drain.Slain)
			}
			w.Emit(drained)
			w.Kill(m, false)
			return
		}
		w.loseLevel(c)
	}
	drained.NewLevel, drained.HPLost = c.HD(), startHP-c.MaxHP
	if c.class != nil {
		c.XP = c.class.XP[c.Level-1]
		if drain.XP == "halfway" {
			c.XP = (c.XP + c.class.XP[startLevel-1]) / 2
		}
		drained.XPAfter = event.Some(c.XP)
	}
	w.changes++
	w.Emit(drained)
	w.reportHP(c)
	if c.class != nil {
		w.forgetExcess(c)
	}
}

func (w *World) loseLevel(c *Creature) {
	var hp int
	if c.class != nil {
		hp, _ = w.hitPointsOfLevel(c, c.Level, dice.Advancement)
		c.Level--
	} else {
		hp = w.Dice.Of(dice.Advancement).Die(8)
		c.Drained++
	}
	c.MaxHP, c.HP = max(c.MaxHP-hp, 1), max(c.HP-hp, 1)
}

func (w *World) forgetExcess(c *Creature) {
	levels, held := make([]int, len(c.Memorized)), map[int]int{}
	for i, prepared := range c.Memorized {
		if spell := w.Catalog.Spell(prepared.SpellID); spell != nil {
			levels[i] = c.class.SpellLevel(spell)
			held[levels[i]]++
		}
	}
	for i, level := range slices.Backward(levels) {
		if level > 0 && held[level] > c.class.Slots(c.Level, level) && i < len(c.Memorized) {
			held[level]--
			w.forget(c, i)
		}
	}
}

func (w *World) forget(c *Creature, i int) {
	lost := c.Memorized[i]
	c.Memorized = slices.Delete(c.Memorized, i, i+1)
	w.changes++
	w.Emit(&event.SpellForgotten{CasterID: c.ID, SpellID: lost.SpellID, Reversed: lost.Reversed})
}
