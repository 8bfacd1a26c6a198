package kernel

import "github.com/osr/osr/engine/hook"

// IsPorter reports whether the creature carries goods for the party: it is an
// ally, and something gives it a max_load of its own.
func (c *Creature) IsPorter() bool {
	return c.Kind != Character && c.Side == PartySide && c.hears.Has(hook.ValueMaxLoad)
}

// Porters returns the porters who are with the party.
func (w *World) Porters() (porters []*Creature) {
	if w.anyone.Has(hook.ValueMaxLoad) {
		for _, c := range w.creatures {
			if c.IsPorter() {
				porters = append(porters, c)
			}
		}
	}
	return porters
}

// Pace is the rate at which the party explores or flees: that of its slowest member or living porter.
func (w *World) Pace() int {
	rate := w.Party.MovementRate()
	for _, c := range w.Porters() {
		if c.Alive() {
			rate = min(rate, c.Movement())
		}
	}
	return rate
}

// spill leaves the party the load of a porter that is leaving play beside it.
func (w *World) spill(c *Creature) {
	if c.IsPorter() && c.Away == "" {
		w.Scene.Drop(w.Strip(c))
	}
}
