package ledger

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/lists"
)

// An Effect is one running copy of a [catalog.Effect].
type Effect struct {
	ID           string        `json:"id"`
	Ref          string        `json:"ref"`    // of its definition
	Target       string        `json:"target"` // a creature's id, an item's mark, a cell or an edge
	Attached     Clock         `json:"attached"`
	Expires      Clock         `json:"expires,omitempty"` // 0 for never
	Source       string        `json:"source,omitempty"`  // the creature that caused it
	Level        int           `json:"level,omitempty"`   // of its caster
	Dispellable  bool          `json:"dispellable,omitempty"`
	FromItem     bool          `json:"from_item,omitempty"` // its modifiers add to all others
	Potion       bool          `json:"potion,omitempty"`
	Item         string        `json:"item,omitempty"`         // the worn or wielded item that keeps it up
	Unidentified string        `json:"unidentified,omitempty"` // the item that made it, if the players did not know the item then
	Label        string        `json:"label,omitempty"`        // what burns, for a light
	Guise        string        `json:"guise,omitempty"`        // the item whose effect it passes for
	Side         string        `json:"side,omitempty"`         // that its subject was on, if it controls
	Credit       int           `json:"credit,omitempty"`
	State        catalog.Value `json:"state,omitempty"`

	Def   *catalog.Effect `json:"-"`
	Ended bool            `json:"-"`
}

// A Ledger is the clock and the running effects, oldest first.
type Ledger struct {
	Now     Clock     `json:"round"`
	Effects []*Effect `json:"effects"`
}

// Add starts an effect.
func (l *Ledger) Add(e *Effect) { l.Effects = append(l.Effects, e) }

// Remove ends an effect. It builds a new list, so that a loop over the old one
// is not disturbed; such a loop must skip the effects that have Ended.
func (l *Ledger) Remove(e *Effect) {
	e.Ended = true
	l.Effects = slices.DeleteFunc(slices.Clone(l.Effects), func(other *Effect) bool { return other == e })
}

// On returns the effects on a creature or place: all of them, or those of one kind.
func (l *Ledger) On(target, kind string) []*Effect {
	return lists.Filter(l.Effects, func(e *Effect) bool { return e.Target == target && (kind == "" || e.Def.Kind == kind) })
}

// Touches reports whether there is any effect on a target.
func (l *Ledger) Touches(target string) bool {
	return slices.ContainsFunc(l.Effects, func(e *Effect) bool { return e.Target == target })
}

// Hears reports whether any effect has a hook on point.
func (l *Ledger) Hears(point hook.Point) bool {
	return slices.ContainsFunc(l.Effects, func(e *Effect) bool { return e.Def.Hears.Has(point) })
}

// A Keeper does what the rules say when an effect's time comes.
type Keeper interface {
	// Suspended reports whether time stands still for e.
	Suspended(e *Effect) bool
	Expire(e *Effect)
	Tick(e *Effect)
}

// Step moves the clock on by at most limit rounds, to the next round in which
// any effect is due, and runs that round. It returns the rounds that passed.
func (l *Ledger) Step(limit int, keeper Keeper) int {
	running := make([]*Effect, 0, 16)
	var suspended []*Effect
	rounds := Clock(limit)
	for _, e := range l.Effects {
		if keeper.Suspended(e) {
			suspended = append(suspended, e)
			continue
		}
		running = append(running, e)
		if e.Expires != 0 {
			rounds = min(rounds, max(e.Expires-l.Now, 1))
		}
		if every := Clock(e.Def.Every.Least()); every > 0 {
			rounds = min(rounds, every-(l.Now-e.Attached)%every)
		}
	}
	l.Now += rounds
	now := l.Now
	for _, e := range suspended {
		if e.Expires != 0 {
			e.Expires += rounds
		}
	}
	for _, e := range running {
		if !e.Ended && e.Expires != 0 && e.Expires <= now {
			keeper.Expire(e)
		}
	}
	for _, e := range running {
		if every := Clock(e.Def.Every.Least()); !e.Ended && every > 0 && (now-e.Attached)%every == 0 {
			keeper.Tick(e)
		}
	}
	return int(rounds)
}
