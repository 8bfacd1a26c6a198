package kernel

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// A memory keeps what entries remember, and counts their limited uses.
type memory struct {
	meter  *meter
	states map[string]catalog.Value // about the whole game, by entry
	uses   map[string]int           // by "PERIOD:WHAT@HOLDER"
}

// Holder is the id of what the owner's uses are counted against.
func (o *Owner) Holder() string {
	switch {
	case o.Effect != nil:
		return o.Effect.ID
	case o.Holding != nil:
		return o.Holding.ID
	case o.Item != nil && o.Item.ID != "":
		return o.Item.ID
	case o.Subject != nil:
		return o.Subject.ID
	}
	return ""
}

// hasUse reports whether holder has a use of something left.
func (m *memory) hasUse(uses catalog.Uses, what, holder string) bool {
	return uses.Count == 0 || m.Used(uses, what, holder) < uses.Count
}

// Used is how often holder has used something in the period under way.
func (m *memory) Used(uses catalog.Uses, what, holder string) int {
	return m.uses[uses.Per+":"+what+"@"+holder]
}

// spendUse counts one use.
func (m *memory) spendUse(uses catalog.Uses, what, holder string) {
	if uses.Count > 0 {
		key := uses.Per + ":" + what + "@" + holder
		store(&m.uses, key, m.uses[key]+1)
	}
}

func (m *memory) forgetUses(holder string) {
	maps.DeleteFunc(m.uses, func(key string, _ int) bool { return strings.HasSuffix(key, "@"+holder) })
}

// Renew starts a new round, battle, day or visit for the uses counted by it.
func (m *memory) Renew(period string) {
	m.meter.Spend(len(m.uses))
	for key := range m.uses {
		if strings.HasPrefix(key, period) && key[len(period)] == ':' {
			delete(m.uses, key)
		}
	}
}

// holdsState returns the creature whose state the owner's is, if any. A house
// rule or an area has one state, whoever it hears.
func (m *memory) holdsState(o *Owner) *Creature {
	c := cmp.Or(o.Bearer, o.Subject)
	if c != nil {
		m.meter.Spend(len(c.owners) / 8)
	}
	if c != nil && slices.ContainsFunc(c.owners, func(own Owner) bool { return own.Traits.Origin == o.Traits.Origin }) {
		return c
	}
	return nil
}

// State returns what the owner remembers, over its declared starting values.
func (m *memory) State(o *Owner) catalog.Value {
	origin := o.Traits.Origin
	switch c := m.holdsState(o); {
	case o.Effect != nil && o.ability == nil:
		return overlay(o.Effect.Def.State, o.Effect.State)
	case o.Holding != nil:
		return overlay(origin.State, o.Holding.State[origin.ID])
	case o.Item != nil:
		return overlay(origin.State, o.Item.State[origin.ID])
	case c != nil:
		return overlay(origin.State, c.State[origin.ID])
	}
	return m.StateOn(origin, nil)
}

// SetState replaces what the owner remembers.
func (m *memory) SetState(o *Owner, state catalog.Value) {
	m.meter.grown = true
	switch origin := o.Traits.Origin; {
	case o.Effect != nil && o.ability == nil:
		o.Effect.State = state
	case o.Holding != nil:
		store(&o.Holding.State, origin.ID, state)
	case o.Item != nil:
		store(&o.Item.State, origin.ID, state)
	default:
		m.SetStateOn(origin, m.holdsState(o), state)
	}
}

// StateOn returns what an entry remembers about a creature, or for nil about the game.
func (m *memory) StateOn(origin *catalog.Entry, c *Creature) catalog.Value {
	if c != nil {
		return overlay(origin.State, c.State[origin.ID])
	}
	return overlay(origin.State, m.states[origin.ID])
}

// SetStateOn replaces what StateOn returns.
func (m *memory) SetStateOn(origin *catalog.Entry, c *Creature, state catalog.Value) {
	m.meter.grown = true
	if c != nil {
		store(&c.State, origin.ID, state)
	} else {
		store(&m.states, origin.ID, state)
	}
}

func store[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// overlay keeps a saved state whole when its entry has since declared more keys.
func overlay(declared, saved *tree.Node) *tree.Node {
	if saved == nil {
		return declared
	}
	for _, field := range declared.Fields() {
		if saved.Get(field.Key) == nil {
			saved = saved.With(field.Key, field)
		}
	}
	return saved
}
