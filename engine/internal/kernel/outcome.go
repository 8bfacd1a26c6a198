package kernel

import (
	"cmp"
	"fmt"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// CauseOf returns the cause of whatever self does on hearing m at point.
func (w *World) CauseOf(self *Owner, m *Moment, point hook.Point) Moment {
	if point == Body && m.Origin == self.Traits.Origin {
		return m.fresh() // its own spell or use
	}
	cause := Moment{Source: cmp.Or(self.Bearer, self.Subject), Target: m.Target, Origin: self.Traits.Origin, Item: self.Item, Stream: m.Stream}
	if m.Details != nil {
		cause.Details = &Details{Place: m.Details.Place, Args: m.Details.Args}
	}
	if cause.Source != nil {
		cause.Level = cause.Source.HD()
	}
	if (point == hook.OnEquip || point == hook.OnSpawn) && self.Item != nil {
		cause.Marks = equipMark
	}
	if e := self.Effect; e != nil {
		cause.Source, cause.Level = nil, e.Level
		if e.Dispellable {
			cause.Marks = MagicalMark | spellMark
		}
	}
	cause.instigator = m.Source
	return cause
}

// Apply makes an outcome happen to m.Target, who may be nil for a place, on
// behalf of self, which may be nil. It reports false if a save, an immunity or
// a limit spared the target any of it.
func (w *World) Apply(o *catalog.Outcome, self *Owner, m Moment) (landed bool) {
	w.suspect(m.Origin)
	if w.Ran != nil && m.Origin != nil {
		w.Ran(m.Origin)
	}
	switch o.To {
	case "party":
		for _, m.Target = range w.Party.Living() {
			landed = w.apply(o, self, m) || landed
		}
		return landed
	case "source":
		m.Target = cmp.Or(m.instigator, m.Source)
	case "subject":
		if self != nil {
			m.Target = self.Subject
		}
	}
	return w.apply(o, self, m)
}

func (w *World) apply(o *catalog.Outcome, self *Owner, m Moment) bool {
	w.Spend(hookSteps + 10*(len(o.Damage)+len(o.SetDoor)+len(o.Spawn)))
	c := m.Target
	if c != nil && (o.Only != nil && !c.isAny(o.Only) || c.isAny(o.Except)) || !w.Happens(m.Origin, o.Chance, w.stream(&m)) {
		return false
	}
	if c != nil && (m.sealedOff(c) || w.proofAgainst(o, &m)) {
		return false
	}
	if o.Message != "" {
		w.Tell(o.Message, &m)
	}
	if c != nil && !w.afflict(o, &m) {
		return false
	}
	w.restore(o, &m)
	if o.Effect != nil && (c == nil || c.Alive() || o.Effect.Condition == "") {
		w.Attach(o.Effect, &m)
	}
	if c != nil {
		w.change(o.Gain, 1, &m)
		w.change(o.Lose, -1, &m)
	} else if o.Gain != nil && o.Gain.Valuable != nil {
		w.Scene.Drop(w.prize(o.Gain.Valuable, &m))
	}
	w.stage(o, &m)
	if o.RollTable != "" {
		w.rollTable(w.Catalog.Table(o.RollTable), m)
	}
	if o.Release && self != nil && self.Effect != nil {
		w.Release(self.Effect)
	}
	if o.Run != nil {
		w.Call(o.Run, self, &m, Body)
	}
	return true
}

// proofAgainst sets the damage types of m, and reports whether its target is
// immune to the heart of the outcome, and so needs no save.
func (w *World) proofAgainst(o *catalog.Outcome, m *Moment) bool {
	switch {
	case o.Kill != nil:
		m.Types = o.Kill.Type
		return m.Target.trait(func(t *catalog.Traits) []string { return t.Immune }, m.Is)
	case o.Damage != nil:
		w.typeDamage(&o.Damage[0], m)
		return w.absorbs(m)
	}
	return o.Effect != nil && o.Save != nil && w.resists(m.Target, o.Effect, m)
}

func (w *World) typeDamage(damage *catalog.Damage, m *Moment) {
	m.Types = damage.Type
	if m.Marks&MagicalMark != 0 {
		m.Types = w.withType(m.Types, magicType)
	}
}

// afflict runs the save and the harm, and reports whether the rest should follow.
func (w *World) afflict(o *catalog.Outcome, m *Moment) bool {
	saved := false
	if save := o.Save; save != nil {
		against := *m
		if save.Against == "breath" {
			m.Marks |= breathMark
		}
		if save.Magical != nil {
			against.Marks = against.Marks&^MagicalMark | MagicalMark*Marks(asInt(*save.Magical))
		}
		if saved = w.Save(save.Against, save.Modifier, &against); saved && (save.Passed != "half" || o.Kill != nil) {
			return false
		}
	}
	if o.Kill != nil {
		if o.Kill.Destroys {
			m.Marks |= destroysMark
		}
		w.Kill(m, o.Kill.Permanent)
	}
	for i := range o.Damage {
		blow := m.fresh()
		if i == 0 && m.Details != nil && m.Details.damage != nil { // as hooks on its attack roll have left it
			blow.tally, blow.roll = m.Details.damage.tally, m.Details.damage.roll
		}
		w.typeDamage(&o.Damage[i], &blow)
		if i == 0 || m.Target.Alive() && !w.absorbs(&blow) {
			w.rollAndDeal(&o.Damage[i], saved, &blow)
		}
	}
	if o.Drain != nil && !saved {
		w.Drain(o.Drain, m)
	}
	return !saved
}

func (w *World) rollAndDeal(damage *catalog.Damage, halved bool, m *Moment) {
	const mostDice = 10_000
	m.Dice, m.roll.all = damage.Dice, true
	if damage.Equals == "source_hp" && m.Source != nil {
		m.Dice = dice.Fixed(m.Source.HP)
	}
	if damage.PerLevel {
		m.Dice = m.Dice.Times(max(m.Level, 1))
	}
	if !damage.Volley.IsZero() {
		missiles, _ := w.RollFor(m.Origin, damage.Volley, w.stream(m))
		m.Dice = m.Dice.Times(min(max(missiles, 0), mostDice))
	}
	m.Dice.Count = min(m.Dice.Count, mostDice)
	if damage.Destroys {
		m.Marks |= destroysMark
	}
	if m.Marks&attackMark != 0 {
		w.Fire(hook.ValueDamage, m.Source, m)
	}
	w.Roll(hook.RollDamage, m.Source, m)
	m.Amount, m.tally = m.Total(), (tally{})
	if m.Marks&attackMark != 0 {
		m.Amount = max(m.Amount, 1)
	}
	if halved {
		m.Amount /= 2
	}
	if m.Amount > 0 {
		w.deal(m)
	}
}

// targetRef returns the id of the creature or the place that m is aimed at.
func (w *World) targetRef(m *Moment) string {
	if m.Target != nil {
		return m.Target.ID
	}
	return cmp.Or(m.Detail().Place, w.place)
}

func (w *World) restore(o *catalog.Outcome, m *Moment) {
	if o.Revive && m.Target != nil {
		w.Revive(m.Target)
	}
	if o.Cure != nil {
		w.cure(w.targetRef(m), o.Cure)
	}
	if o.Heal != nil && m.Target != nil {
		amount := o.Heal.Dice
		if o.Heal.PerLevel {
			amount = amount.Times(max(m.Level, 1))
		}
		w.HealBy(amount, "magical", m)
	}
	if o.Dispel {
		if details := m.Detail(); details.dispelled != nil {
			w.dispel(w.targetRef(m), m, details.dispelled)
		} else {
			w.dispel(w.targetRef(m), m, new(event.MagicDispelled))
		}
	}
}

// HealBy rolls healing for m.Target, and returns how much was restored.
func (w *World) HealBy(amount dice.Expr, source string, m *Moment) int {
	total, found := w.takeLoaded("heal")
	total = amount.Showing(total)
	if !found {
		total, _ = w.RollFor(m.Origin, amount, w.stream(m))
	}
	return w.heal(m.Target, total, source)
}

// stage makes the changes to the scene.
func (w *World) stage(o *catalog.Outcome, m *Moment) {
	for i := range o.SetDoor {
		if err := w.Scene.SetDoor(&o.SetDoor[i]); err != nil {
			w.Fail(fmt.Errorf("%s: set_door: %w", m.Origin.ID, err))
		}
		w.changes++
	}
	for i := range o.SetAttitude {
		if err := w.Scene.SetAttitude(&o.SetAttitude[i]); err != nil {
			w.Fail(fmt.Errorf("%s: set_attitude: %w", m.Origin.ID, err))
		}
	}
	for i := range o.Spawn {
		w.SpawnFor(&o.Spawn[i], m)
	}
	for _, id := range o.Reveals {
		if err := w.Scene.Chart(id); err != nil {
			w.Fail(fmt.Errorf("%s: reveals: %w", m.Origin.ID, err))
		}
	}
}
