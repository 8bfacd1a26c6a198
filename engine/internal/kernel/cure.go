package kernel

import (
	"slices"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/ledger"
)

// GainCondition gives a creature a condition that no effect owns.
func (w *World) GainCondition(c *Creature, condition string) {
	if condition == dead {
		w.Kill(&Moment{Target: c}, false)
	} else if !c.Has(condition) {
		w.gainCondition(c, condition, "")
	}
}

func (w *World) gainCondition(c *Creature, condition, effectID string) {
	c.Conditions = append(c.Conditions, HeldCondition{condition, effectID})
	c.refresh()
	w.changes++
	w.Emit(w.scratch.conditions.of(event.ConditionGained{TargetID: c.ID, Condition: condition, EffectID: event.Text(effectID)}))
}

func (w *World) loseCondition(c *Creature, condition, effectID string) {
	if i := slices.Index(c.Conditions, HeldCondition{condition, effectID}); i >= 0 {
		c.Conditions = slices.Delete(c.Conditions, i, i+1)
		c.refresh()
		w.changes++
		w.Emit(&event.ConditionRemoved{TargetID: c.ID, Condition: condition, EffectID: event.Text(effectID)})
	}
}

const curse = "curse"

// cure ends the effects on a creature or place that any of words describes, and
// those conditions where no effect owns them.
func (w *World) cure(target string, words []string) {
	w.Spend(len(words) * (1 + len(w.Ledger.Effects)))
	for _, e := range w.Ledger.On(target, "") {
		if slices.ContainsFunc(words, func(word string) bool { return e.Def.Is(word) }) {
			w.end(e, "cured")
		}
	}
	c := w.byID[target]
	for _, word := range words {
		if c != nil && word != dead {
			w.loseCondition(c, word, "")
		}
	}
	if c != nil && slices.Contains(words, curse) {
		for item := range c.Inventory.All {
			w.Unbind(c, item)
		}
	}
}

// curable reports whether [World.Cure] would change anything.
func (c *Creature) curable(word string) bool {
	for item := range c.Inventory.All {
		if word == curse && item.Stuck() {
			return true
		}
	}
	return c.Has(word) || slices.ContainsFunc(c.effects, func(e *ledger.Effect) bool { return e.Def.Is(word) })
}

// dispel ends the spells on a place, or on a creature and what it has, and notes them in report.
func (w *World) dispel(target string, m *Moment, report *event.MagicDispelled) {
	const percentPerLevel = 5
	w.Spend(len(w.Ledger.Effects))
	effects := slices.Clip(w.Ledger.On(target, ""))
	if c := w.byID[target]; c != nil {
		for item := range c.Inventory.All {
			effects = append(effects, w.EffectsOn(item)...)
		}
	}
	for _, e := range effects {
		switch gap := e.Level - m.Level; {
		case !e.Dispellable || e.Ended:
		case gap > 0 && w.Dice.Of(dice.Magic).Die(100) <= percentPerLevel*gap:
			report.SurvivingEffectIDs = append(report.SurvivingEffectIDs, e.ID)
		default:
			report.ReleasedEffectIDs = append(report.ReleasedEffectIDs, e.ID)
			w.end(e, "dispelled")
		}
	}
}
