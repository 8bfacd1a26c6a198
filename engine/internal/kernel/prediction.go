package kernel

import "slices"

// Affects reports whether a casting that has passed its check could work on one of its targets. It changes nothing.
func (w *World) Affects(c *Casting, target *Creature) bool {
	power := w.Power(c)
	m := w.aimed(w.spellCause(c), power, &c.Aim)
	return (power.Only == nil || target.isAny(power.Only)) && !target.isAny(power.Except) && w.canAffect(power, spellOwner(&m), &m, target)
}

// Turns reports whether a cleric's roll would turn or destroy a creature.
func (w *World) Turns(cleric *Creature, roll int, c *Creature) bool {
	return c.template != nil && slices.Contains([]string{"turn", "destroy"}, w.readTurning(cleric.Level, roll, c).Outcome)
}
