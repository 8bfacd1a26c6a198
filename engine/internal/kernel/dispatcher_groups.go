package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
)

// fireRoll runs the hooks on a roll. One that is made for a side or a group is heard by all in it, each entry once.
func (d *dispatcher) fireRoll(kind hook.Roll, point hook.Point, roller *Creature, m *Moment) {
	if !d.anyone.Has(point) || roller == nil ||
		kind != hook.RollSurprise && kind != hook.RollMorale && kind != hook.RollInitiative {
		d.Fire(point, roller, m)
		return
	}
	calls := d.gather(nil, point, roller, m)
	for _, c := range d.rollingWith(kind, roller) {
		if heard := calls; c != roller && c.hearing(point) {
			d.w.Spend(len(heard))
			calls = append(calls, slices.DeleteFunc(d.gather(nil, point, c, m), func(own call) bool {
				return slices.ContainsFunc(heard, func(other call) bool { return other.owner.Traits.Origin.ID == own.owner.Traits.Origin.ID })
			})...)
		}
	}
	d.run(d.appendAmbient(calls, point, roller), m)
}

// rollingWith returns those for whom roller makes a roll.
func (d *dispatcher) rollingWith(kind hook.Roll, roller *Creature) []*Creature {
	apart := kind == hook.RollInitiative && d.w.Rules.IndividualInitiative
	if apart && roller.Kind == Character {
		return nil
	}
	return d.w.Scene.Comrades(roller, kind != hook.RollMorale && !apart)
}

// jointValue reads a figure that several creatures, or nils, change in turn. A
// house rule or a place hears each of them only until it has made its change.
func (d *dispatcher) jointValue(point hook.Point, figure int, m *Moment, subjects ...*Creature) int {
	var counted []*catalog.Entry
	watch := d.Watch
	defer func() { d.Watch = watch }()
	d.Watch = func(a Adjustment) {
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
		d.w.Spend(len(d.ambient) * (1 + len(counted)))
		reading := m.fresh()
		reading.Amount = figure
		ambient := slices.DeleteFunc(d.appendAmbient(nil, point, c), func(each call) bool {
			return slices.Contains(counted, each.owner.Traits.Origin)
		})
		d.run(append(d.gather(nil, point, c, &reading), ambient...), &reading)
		figure = reading.Value()
	}
	return figure
}
