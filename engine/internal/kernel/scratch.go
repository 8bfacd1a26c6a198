package kernel

import "github.com/osr/osr/engine/event"

// Scratch is memory that one short-lived world after another works in, so that
// a simulation leaves little to collect. Such a world's events last only until
// its next call of Record, and its creatures until the next world takes over.
type Scratch struct {
	creatures pool[Creature]
	items     pool[Item]
	deaths    pool[Death]
	byID      map[string]*Creature

	events      []event.Event
	attacks     pool[event.AttackRolled]
	damage      pool[event.DamageDealt]
	hitPoints   pool[event.HitPointsReported]
	initiatives pool[event.InitiativeRolled]
	rounds      pool[event.BattleRound]
	conditions  pool[event.ConditionGained]
	died        pool[event.Death]
}

// LendTo has a new world use the scratch, in place of the world that last did.
func (s *Scratch) LendTo(w *World) {
	s.creatures.reuse()
	if s.byID == nil {
		s.byID = w.byID
	}
	s.items.reuse()
	s.deaths.reuse()
	clear(s.byID)
	w.scratch, w.byID = s, s.byID
}

// renew returns the room for the events of a call of Record.
func (s *Scratch) renew() []event.Event {
	if s == &noScratch {
		return nil
	}
	s.attacks.reuse()
	s.damage.reuse()
	s.hitPoints.reuse()
	s.initiatives.reuse()
	s.rounds.reuse()
	s.conditions.reuse()
	s.died.reuse()
	return s.events[:0]
}

func (s *Scratch) keep(events []event.Event) {
	if s != &noScratch {
		s.events = events
	}
}

// noScratch is that of an ordinary world: its pools are never written to, and always allocate.
var noScratch Scratch

type pool[T any] struct {
	made    []*T
	used    int
	reusing bool
}

func (p *pool[T]) reuse() { p.used, p.reusing = 0, true }

// next returns a T, which holds whatever it did when it was last used.
func (p *pool[T]) next() *T {
	if !p.reusing {
		return new(T)
	}
	if p.used++; p.used > len(p.made) {
		p.made = append(p.made, new(T))
	}
	return p.made[p.used-1]
}

// of returns a T that holds value.
func (p *pool[T]) of(value T) *T {
	made := p.next()
	*made = value
	return made
}
