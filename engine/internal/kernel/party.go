package kernel

import (
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/lists"
)

// A Party is the player characters in marching order, the dead included.
type Party []*Creature

// Living returns the members who are alive.
func (p Party) Living() []*Creature { return p.where((*Creature).Alive) }

// Able returns the members who can act.
func (p Party) Able() []*Creature { return p.where((*Creature).Able) }

func (p Party) where(keep func(*Creature) bool) []*Creature {
	if !slices.ContainsFunc(p, func(c *Creature) bool { return !keep(c) }) {
		return slices.Clip(p)
	}
	return slices.DeleteFunc(slices.Clone(p), func(c *Creature) bool { return !keep(c) })
}

// Leader is the first able member, else the first living one, else nil.
func (p Party) Leader() *Creature {
	for _, keep := range [...]func(*Creature) bool{(*Creature).Able, (*Creature).Alive} {
		if i := slices.IndexFunc(p, keep); i >= 0 {
			return p[i]
		}
	}
	return nil
}

// Fallen reports whether every member is dead or petrified.
func (p Party) Fallen() bool {
	return !slices.ContainsFunc(p, func(c *Creature) bool { return c.Alive() && !c.Petrified() })
}

// Helpless reports whether every member is dead, or kept from acting by an
// effect that neither time nor a hook of its own will end.
func (p Party) Helpless() bool {
	return !slices.ContainsFunc(p, func(c *Creature) bool { return c.Alive() && !c.Petrified() && !c.stilledForGood() })
}

// Member returns the member with that id, living or dead, or nil.
func (p Party) Member(id string) *Creature {
	return lists.Find(p, func(c *Creature) bool { return c.ID == id })
}

// MovementRate is the slowest living member's rate, or 0 with nobody alive.
func (p Party) MovementRate() int {
	rate := -1
	for _, c := range p {
		if !c.Alive() {
			continue
		}
		if own := c.Movement(); rate < 0 || own < rate {
			rate = own
		}
	}
	return max(rate, 0)
}

// Ranks cuts the living members into rows of that width, the front row first.
func (p Party) Ranks(width int) ([][]*Creature, error) {
	if width < 1 {
		return nil, fmt.Errorf("a rank must be at least 1 wide, not %d", width)
	}
	return slices.Collect(slices.Chunk(p.Living(), width)), nil
}

// Reordered returns the party in a new marching order, which must name each
// member once.
func (p Party) Reordered(ids []string) (Party, error) {
	ordered := make(Party, 0, len(p))
	for _, id := range ids {
		if c := p.Member(id); c != nil && !slices.Contains(ordered, c) {
			ordered = append(ordered, c)
		}
	}
	if len(ordered) != len(p) || len(ids) != len(p) {
		return nil, errors.New("a marching order must name each member once")
	}
	return ordered, nil
}

// IDs returns the ids of some creatures.
func IDs(creatures []*Creature) []string {
	ids := make([]string, len(creatures))
	for i, c := range creatures {
		ids[i] = c.ID
	}
	return ids
}
