package rules

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
)

// A Creature is a character, a rival adventurer or a monster of one [World].
// Two values are equal if they stand for the same creature.
type Creature struct{ c *kernel.Creature }

// ID is how events name the creature.
func (c Creature) ID() string { return c.c.ID }

// Name is what players call the creature.
func (c Creature) Name() string { return c.c.Label() }

// Alive reports whether the creature is not dead.
func (c Creature) Alive() bool { return c.c.Alive() }

// HP returns the creature's hit points now, and when unhurt.
func (c Creature) HP() (current, most int) { return c.c.HP, c.c.MaxHP }

// Is reports whether word is the creature's class, monster, size or alignment,
// or one of its tags, abilities, conditions or effects.
func (c Creature) Is(word string) bool { return c.c.Is(word) }

// Figures are a creature's numbers, with its items and effects applied.
type Figures struct {
	AC, THAC0 int // descending
	Saves     catalog.Saves
	Movement  int // in feet per turn
}

// Figures returns a creature's numbers as they now are.
func (w *World) Figures(c Creature) (figures Figures, err error) {
	err = w.do(func() { figures = Figures{c.c.AC(), c.c.THAC0(), c.c.Saves(), c.c.Movement()} }, c)
	return figures, err
}

// MovementRate is the slowest living member's rate, or 0 with nobody alive.
func (w *World) MovementRate() (rate int, err error) {
	err = w.do(func() { rate = w.kernel.Party.MovementRate() })
	return rate, err
}

// Sheet writes down a character or a rival adventurer, as a party file does. It reports false for a monster.
func (c Creature) Sheet() (catalog.Sheet, bool) {
	if c.c.Class() == nil {
		return catalog.Sheet{}, false
	}
	return c.c.Sheet(), true
}

// A Party is characters in marching order.
type Party []Creature

func wrap(creatures []*kernel.Creature) []Creature {
	return lists.Map(creatures, func(c *kernel.Creature) Creature { return Creature{c} })
}

func unwrap(wrapped []Creature) []*kernel.Creature {
	return lists.Map(wrapped, func(c Creature) *kernel.Creature { return c.c })
}

// Living returns the members who are alive.
func (p Party) Living() Party {
	return slices.DeleteFunc(slices.Clone(p), func(c Creature) bool { return !c.Alive() })
}

// Member returns the member with that id, living or dead, if there is one.
func (p Party) Member(id string) (Creature, bool) {
	member := kernel.Party(unwrap(p)).Member(id)
	return Creature{member}, member != nil
}

// Ranks cuts the living members into rows of that width, the front row first.
func (p Party) Ranks(width int) (ranks []Party, err error) {
	rows, err := kernel.Party(unwrap(p)).Ranks(width)
	ranks = lists.Map(rows, func(row []*kernel.Creature) Party { return wrap(row) })
	return ranks, err
}
