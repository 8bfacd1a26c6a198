package dice

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// An Expr is a dice expression, worth (Count dice + Modifier) × Multiplier.
// With no dice it is a fixed number. The zero Expr stands for no expression.
type Expr struct {
	Count, Sides, Modifier, Multiplier int
}

// D returns count plain dice.
func D(count, sides int) Expr { return Expr{Count: count, Sides: sides, Multiplier: 1} }

// Fixed returns the expression that is always n and draws nothing.
func Fixed(n int) Expr { return Expr{Modifier: n, Multiplier: 1} }

var (
	grammar   = regexp.MustCompile(`^([1-9][0-9]{0,2})?d([1-9][0-9]{0,2}|%)([+-](?:0|[1-9][0-9]{0,5}))?(?:[x×*]([1-9][0-9]{0,5}))?$`)
	realSides = []int{2, 3, 4, 6, 8, 10, 12, 20, 100}
)

// Parse reads an expression such as "d20", "2d6+1" or "1d4x100".
func Parse(text string) (Expr, error) {
	parts := grammar.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if parts == nil {
		return Expr{}, fmt.Errorf(`%.40q is not dice; write them like "1d6", "2d4+1" or "3d6x10", with at most 999 dice`, text)
	}
	e := Expr{numberOr(parts[1], 1), numberOr(parts[2], 100), numberOr(parts[3], 0), numberOr(parts[4], 1)}
	if !slices.Contains(realSides, e.Sides) {
		return Expr{}, fmt.Errorf("%q: there is no d%d; dice have 2, 3, 4, 6, 8, 10, 12, 20 or 100 sides", text, e.Sides)
	}
	return e, nil
}

func numberOr(text string, otherwise int) int {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	return otherwise
}

// IsZero reports whether e stands for no expression.
func (e Expr) IsZero() bool { return e.Multiplier == 0 }

// Times returns e with n times the dice and n times the modifier.
func (e Expr) Times(n int) Expr {
	e.Count *= n
	e.Modifier *= n
	return e
}

// Min is the lowest total that e can give.
func (e Expr) Min() int { return (e.Count + e.Modifier) * e.Multiplier }

// Max is the highest total that e can give.
func (e Expr) Max() int { return (e.Count*e.Sides + e.Modifier) * e.Multiplier }

// Total rolls e and keeps only the total.
func (e Expr) Total(s *Stream) int {
	sum := 0
	for range e.Count {
		sum += s.Die(e.Sides)
	}
	return (sum + e.Modifier) * e.Multiplier
}

// Roll rolls e, and returns the total and each die as it fell.
func (e Expr) Roll(s *Stream) (total int, rolls []int) {
	rolls = make([]int, e.Count)
	for i := range rolls {
		rolls[i] = s.Die(e.Sides)
		total += rolls[i]
	}
	return (total + e.Modifier) * e.Multiplier, rolls
}

func (e Expr) String() string {
	if e.Count == 0 {
		return strconv.Itoa(e.Min())
	}
	text := fmt.Sprintf("%dd%d", e.Count, e.Sides)
	if e.Modifier != 0 {
		text += fmt.Sprintf("%+d", e.Modifier)
	}
	if e.Multiplier > 1 {
		text += fmt.Sprintf("x%d", e.Multiplier)
	}
	return text
}

// MarshalText writes e as [Expr.String] does.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText is more forgiving than [Parse]: it takes a plain number too,
// and spaces inside the expression.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	compact := strings.Join(strings.Fields(string(text)), "")
	if n, err := strconv.ParseInt(compact, 10, 32); err == nil {
		*e = Fixed(int(n))
		return nil
	}
	*e, err = Parse(compact)
	return err
}
