package kernel

import (
	"slices"

	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/ledger"
)

// inForce asks whether an effect works on the subject of its owner just now.
func (d *dispatcher) inForce(o *Owner, point hook.Point) bool {
	if o.Effect.Ended {
		return point == hook.OnExpire || point == hook.OnFinish
	}
	if d.testing || o.Subject == nil || !o.Subject.hearing(hook.ValueInForce) {
		return true
	}
	d.testing = true
	defer func() { d.testing = false }()
	reading := Moment{Source: o.Subject, Target: o.Subject, Name: o.Effect.Def.Kind, Details: &Details{Effect: o.Effect.Def}}
	if o.Effect.Dispellable || o.Effect.FromItem {
		reading.Marks = MagicalMark
	}
	return o.Subject.value(hook.ValueInForce, 1, &reading) > 0
}

// Reconsider asks again which effects are in force. A hook is asked about as it
// runs, but all else that an effect gives is read too often for that, and so
// the answer is kept from one event to the next.
func (d *dispatcher) Reconsider() {
	if d.anyone.Has(hook.ValueInForce) && !d.testing {
		for _, c := range d.w.creatures {
			c.reconsider()
		}
	}
}

func (c *Creature) reconsider() {
	c.world.Spend(1 + len(c.owners)/4)
	var muted []string
	for _, o := range c.hearers() {
		if o.Effect != nil && o.ability == nil && !c.world.inForce(&o, hook.ValueInForce) {
			muted = append(muted, o.Effect.ID)
		}
	}
	if slices.Sort(muted); !slices.Equal(muted, c.Muted) {
		c.Muted = muted
		c.refresh()
	}
}

func (c *Creature) mutes(effectID string) bool {
	_, muted := slices.BinarySearch(c.Muted, effectID)
	return muted
}

// mutes reports whether an effect is not in force on the creature that it is on.
func (d *dispatcher) mutes(e *ledger.Effect) bool {
	if !d.anyone.Has(hook.ValueInForce) {
		return false
	}
	subject := d.w.OwnerOf(e).Subject
	return subject != nil && subject.mutes(e.ID)
}

// setAside takes the muted effects from among the creature's owners. Their hooks are still heard.
func (c *Creature) setAside() {
	live := c.owners[:0]
	c.bars = 0
	for _, o := range c.owners {
		if o.Effect != nil && c.mutes(o.Effect.ID) {
			c.dormant = append(c.dormant, o)
		} else {
			live, c.bars = append(live, o), c.bars|o.Traits.Prevents
		}
	}
	c.owners = live
	c.world.anyone.Add(hook.ValueInForce) // so that they wake even if what muted them has gone
}

// isDormant reports whether word is the kind of a muted effect. The hooks that
// mute see its condition and tags too, so that their answers do not undo each other.
func (c *Creature) isDormant(word string) bool {
	return slices.ContainsFunc(c.dormant, func(o Owner) bool {
		return o.Item == nil && (o.Effect.Def.Kind == word || c.world.testing && o.Is(word))
	})
}

// hearers returns the owners whose hooks may hear the creature.
func (c *Creature) hearers() []Owner {
	if c.dormant == nil {
		return c.owners
	}
	return slices.Concat(c.owners, c.dormant)
}
