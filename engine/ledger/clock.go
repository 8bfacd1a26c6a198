// Package ledger keeps game time, and the effects that run on it.
//
// The manual does not list this package, so it may change in any release.
package ledger

import "github.com/osr/osr/engine/catalog"

// A Clock counts rounds from 0. It only goes forward.
type Clock int

// Days is the number of whole days that have passed.
func (c Clock) Days() int { return int(c) / catalog.Day }

// ToNextTurn is the number of rounds until the turn under way ends.
func (c Clock) ToNextTurn() int { return catalog.Turn - int(c)%catalog.Turn }

// EndsTurn reports whether the clock stands on a turn's boundary.
func (c Clock) EndsTurn() bool { return c%catalog.Turn == 0 }

// EndsDay reports whether the clock stands on a day's boundary.
func (c Clock) EndsDay() bool { return c%catalog.Day == 0 }
