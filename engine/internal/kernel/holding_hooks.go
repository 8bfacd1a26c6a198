package kernel

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/hook"
)

// appendHoldings adds the entries of the holdings that are at hand.
func (d *dispatcher) appendHoldings(owners []Owner) []Owner {
	for _, h := range d.w.HoldingsAtHand() {
		owners = append(owners, h.owners...)
	}
	return owners
}

// fireHolding runs the hooks of one holding alone. They are about its owner, or else the party's leader.
func (d *dispatcher) fireHolding(point hook.Point, h *Holding, m *Moment) {
	if h.ended || !h.def.Hears.Has(point) {
		return
	}
	m.Target = cmp.Or(d.w.Keeper(h), d.w.Party.Leader())
	var calls []call
	for _, o := range h.owners {
		o.Subject = m.Target
		calls = d.appendCalls(calls, o, point)
	}
	d.run(calls, m)
}

// tellHoldings has each holding hear the clock, wherever it is.
func (d *dispatcher) tellHoldings(point hook.Point, name string) {
	if point.OfClock() && d.w.holdingsHear.Has(point) {
		d.w.Spend(len(d.w.holdings))
		for _, h := range d.w.holdings {
			d.fireHolding(point, h, &Moment{Name: name})
		}
	}
}

// HoldingFigures returns what a holding shows on its own sheet.
func (d *dispatcher) HoldingFigures(h *Holding) []Shown {
	d.shown = nil
	d.fireHolding(hook.ShowSheet, h, &Moment{})
	return d.shown
}

// Grants returns a holding's actions, as user would take them.
func (h *Holding) Grants(user *Creature) (grants []Grant) {
	for _, o := range h.owners {
		for _, action := range o.Traits.Actions {
			o.Subject = user
			grants = append(grants, Grant{action, new(o)})
		}
	}
	return grants
}

// Granted returns the first of a holding's actions with that id that a mode admits.
func (h *Holding) Granted(user *Creature, id, mode string) (Grant, bool) {
	for _, grant := range h.Grants(user) {
		if slices.Contains(grant.Action.Lineage, id) && grant.Action.Admits(mode) {
			return grant, true
		}
	}
	return Grant{}, false
}

// declares reports whether c has a holding's actions among its own, as its owner does in battle.
func (c *Creature) declares(h *Holding) bool {
	keeper := c.world.Keeper(h)
	return c.Kind == Character && (keeper == nil || keeper == c) && c.world.Scene.Phase() == "battle"
}
