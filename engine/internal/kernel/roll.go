package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/hook"
)

// maxRerolls bounds how often hooks can have one roll made again.
const maxRerolls = 10

type rollState struct {
	idle                int32 // how many of the dice add nothing: those dropped or taken away
	keep                int8  // the highest dice, or if negative the lowest
	under               bool  // it passes at or under what is needed
	maximised, fixed    bool
	again               bool
	forced, forcedPass  bool
	naturalsDecide, all bool // all keeps each die
}

// Maximise makes every die show its top face, with no draw.
func (m *Moment) Maximise() { m.roll.maximised = true }

// Fix makes the dice show natural, with no draw if they have yet to be rolled.
func (m *Moment) Fix(natural int) {
	m.roll.fixed, m.roll.idle, m.Natural, m.Rolls = true, 0, natural, nil
}

// Keep counts only the n highest dice, or for a negative n the lowest.
func (m *Moment) Keep(n int) { m.roll.keep = int8(min(max(n, -100), 100)) }

// Reroll has the dice rolled again.
func (m *Moment) Reroll() { m.roll.again = true }

// Force settles whether the roll passes, whatever it shows.
func (m *Moment) Force(passed bool) { m.roll.forced, m.roll.forcedPass = true, passed }

// RollUnder says whether the roll passes at or under what is needed.
func (m *Moment) RollUnder(under bool) { m.roll.under = under }

// Bonus is the sum of the roll's modifiers.
func (m *Moment) Bonus() int { return m.Amount + m.tally.bonus() }

// Total is the dice with the modifiers, which never make a roll-under harder.
func (m *Moment) Total() int {
	if m.roll.under {
		return m.tally.scale(m.Natural) - m.Bonus()
	}
	return m.tally.scale(m.Natural + m.Bonus())
}

// Passed reports whether the roll, as it stands, succeeds.
func (m *Moment) Passed() bool {
	switch {
	case m.roll.forced:
		return m.roll.forcedPass
	case m.roll.naturalsDecide && (m.Natural == 1 || m.Natural == 20):
		return (m.Natural == 20) != m.roll.under
	case m.roll.under:
		return m.Total() <= m.Needed
	}
	return m.Total() >= m.Needed
}

// RollFor rolls dice for an entry, with no hooks.
func (w *World) RollFor(origin *catalog.Entry, expr dice.Expr, stream *dice.Stream) (total int, rolls []int) {
	w.Spend(expr.Count)
	if w.loaded != nil && origin != nil && expr.Count > 0 {
		if natural, found := w.takeLoaded(origin.Lineage...); found {
			return expr.Showing(natural), []int{natural}
		}
	}
	return expr.Roll(stream)
}

func (w *World) stream(m *Moment) *dice.Stream {
	if m.Stream == nil {
		return w.Dice.Of(dice.Combat)
	}
	return m.Stream
}

// Roll makes a rules roll of m.Dice for roller, who may be nil, with its hooks.
func (w *World) Roll(kind hook.Roll, roller *Creature, m *Moment) {
	w.fireRoll(kind, kind.Before, roller, m)
	w.throwUntilSettled(kind, roller, m)
}

func (w *World) throwUntilSettled(kind hook.Roll, roller *Creature, m *Moment) {
	for range maxRerolls + 1 {
		if m.stopped {
			return
		}
		m.roll.again = false
		w.throw(kind, m)
		w.fireRoll(kind, kind.Rolled, roller, m)
		if !m.roll.again {
			return
		}
		m.roll.fixed = false
	}
}

func (w *World) throw(kind hook.Roll, m *Moment) {
	if m.roll.fixed {
		return
	}
	expr := m.Dice
	m.roll.idle = 0
	w.Spend(expr.Count)
	if w.loaded != nil && expr.Count > 0 && !m.roll.maximised {
		if natural, found := w.takeLoaded(kind.Name()); found {
			m.Natural, m.Rolls = expr.Showing(natural), []int{natural}
			return
		}
	}
	switch {
	case m.roll.maximised:
		w.count(expr.Best(), m)
	case m.roll.keep != 0 || expr.Count > 0 && expr.Sides == 0:
		w.count(expr.Throw(w.stream(m)), m)
	case m.roll.all:
		m.Natural, m.Rolls = expr.Roll(w.stream(m))
	default:
		m.Natural = expr.Total(w.stream(m))
	}
}

// count takes the dice into the roll, less those that a hook has it drop.
func (w *World) count(thrown dice.Throw, m *Moment) {
	m.Natural, m.Rolls = thrown.Total, thrown.Faces()
	adding := slices.DeleteFunc(thrown.Dice, func(die dice.Die) bool { return die.Worth <= 0 })
	if keep := int(m.roll.keep); keep != 0 {
		w.Spend(2 * len(m.Rolls))
		slices.SortFunc(adding, func(a, b dice.Die) int { return keep * (b.Face - a.Face) })
		kept := min(max(keep, -keep), len(adding))
		for _, die := range adding[kept:] {
			m.Natural -= die.Worth
		}
		adding = adding[:kept]
	}
	m.roll.idle = int32(len(m.Rolls) - len(adding))
}
