package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
)

// fireRoll runs the hooks on a roll. One that is made for a side or a group is heard by all in it, each entry once.
func (w *World) fireRoll(kind hook.Roll, point hook.Point, roller *Creature, m *Moment) {
	if !w.anyone.Has(point) || roller == nil ||
		kind != hook.RollSurprise && kind != hook.RollMorale && kind != hook.RollInitiative {
		w.Fire(point, roller, m)
		return
	}
	calls := w.gather(nil, point, roller, m)
	for _, c := range w.rollingWith(kind, roller) {
		if heard := calls; c != roller && c.hearing(point) {
			w.Spend(len(heard))
			calls = append(calls, slices.DeleteFunc(w.gather(nil, point, c, m), func(own call) bool {
				return slices.ContainsFunc(heard, func(other call) bool { return other.owner.Traits.Origin.ID == own.owner.Traits.Origin.ID })
			})...)
		}
	}
	w.run(w.appendAmbient(calls, point, roller), m)
}

// rollingWith returns those for whom roller makes a roll.
func (w *World) rollingWith(kind hook.Roll, roller *Creature) []*Creature {
	apart := kind == hook.RollInitiative && w.Rules.IndividualInitiative
	if apart && roller.Kind == Character {
		return nil
	}
	return w.Scene.Comrades(roller, kind != hook.RollMorale && !apart)
}

// jointValue reads a figure that several creatures, or nils, change in turn. A
// house rule or a place hears each of them only until it has made its change.
func (w *World) jointValue(point hook.Point, figure int, m *Moment, subjects ...*Creature) int {
	var counted []*catalog.Entry
	watch := w.Watch
	defer func() { w.Watch = watch }()
	w.Watch = func(a Adjustment) {
		if a.Point == point && (a.Operation != catalog.Add || a.Amount != 0) {
			counted = append(counted, a.By)
		}
		if watch != nil {
			watch(a)
		}
	}
	for _, c := range subjects {
		if c == nil || !c.hearing(point) {
			continue
		}
		w.Spend(len(w.ambient) * (1 + len(counted)))
		reading := m.fresh()
		reading.Amount = figure
		ambient := slices.DeleteFunc(w.appendAmbient(nil, point, c), func(each call) bool {
			return slices.Contains(counted, each.owner.Traits.Origin)
		})
		w.run(append(w.gather(nil, point, c, &reading), ambient...), &reading)
		figure = reading.Value()
	}
	return figure
}
