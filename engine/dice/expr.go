package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// An Expr is a dice expression, worth (its dice + Modifier) × Multiplier.
// With no dice it is a fixed number. The zero Expr stands for no expression.
type Expr struct {
	// Count is how many dice are thrown, before any explode. Sides is 0 unless they are plain dice of one size.
	Count, Sides, Modifier, Multiplier int

	// mix describes dice that are not plain. It is thrown as many times as it fits in Count.
	mix *mix
}

// D returns count plain dice.
func D(count, sides int) Expr { return Expr{Count: count, Sides: sides, Multiplier: 1} }

// Fixed returns the expression that is always n and draws nothing.
func Fixed(n int) Expr { return Expr{Modifier: n, Multiplier: 1} }

// IsZero reports whether e stands for no expression.
func (e Expr) IsZero() bool { return e.Multiplier == 0 }

// Times returns e with n times the dice and n times the modifier. Each set of dice keeps its own highest or lowest.
func (e Expr) Times(n int) Expr {
	e.Count *= n
	e.Modifier *= n
	return e
}

// groups returns the groups of dice, and how many times they are all thrown.
func (e Expr) groups() (groups []group, times int) {
	if e.mix == nil {
		return []group{{count: e.Count, kept: e.Count, sides: e.Sides, factor: 1}}, 1
	}
	return e.mix.groups, e.Count / e.mix.count
}

// Min is the lowest total that e can give.
func (e Expr) Min() int {
	low, _ := e.bounds()
	return low
}

// Max is the highest total that e can give.
func (e Expr) Max() int {
	_, high := e.bounds()
	return high
}

func (e Expr) bounds() (low, high int) {
	groups, times := e.groups()
	for _, g := range groups {
		least, most := g.bounds()
		low, high = low+least*times, high+most*times
	}
	return e.total(low), e.total(high)
}

func (e Expr) total(sum int) int { return (sum + e.Modifier) * e.Multiplier }

// Showing returns the total when the dice that count come to natural, before the modifier and the multiplier.
func (e Expr) Showing(natural int) int {
	if e.mix != nil && len(e.mix.groups) == 1 {
		natural *= e.mix.groups[0].factor
	}
	return e.total(natural)
}

// Total rolls e and keeps only the total.
func (e Expr) Total(s *Stream) int {
	if e.mix != nil {
		return e.Throw(s).Total
	}
	sum := 0
	for range e.Count {
		sum += s.Die(e.Sides)
	}
	return e.total(sum)
}

// Roll rolls e, and returns the total and each die as it fell, dropped or not.
func (e Expr) Roll(s *Stream) (total int, rolls []int) {
	if e.mix != nil {
		thrown := e.Throw(s)
		return thrown.Total, thrown.Faces()
	}
	rolls = make([]int, e.Count)
	for i := range rolls {
		rolls[i] = s.Die(e.Sides)
		total += rolls[i]
	}
	return e.total(total), rolls
}

// String writes e so that [Expr.UnmarshalText] reads the same dice.
func (e Expr) String() string {
	if e.Count == 0 {
		return strconv.Itoa(e.Min())
	}
	var terms strings.Builder
	groups, times := e.groups()
	for _, g := range groups {
		if g.kept < g.count {
			terms.WriteString(strings.Repeat(g.term(), times))
		} else {
			g.count, g.kept = g.count*times, g.kept*times
			terms.WriteString(g.term())
		}
	}
	if e.Modifier != 0 {
		fmt.Fprintf(&terms, "%+d", e.Modifier)
	}
	text := strings.TrimPrefix(terms.String(), "+")
	switch {
	case e.Multiplier <= 1:
		return text
	case e.mix == nil:
		return fmt.Sprintf("%sx%d", text, e.Multiplier)
	}
	return fmt.Sprintf("(%s)x%d", text, e.Multiplier)
}

// MarshalText writes e as [Expr.String] does.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads what [Parse] does, or a plain number.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	if n, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 32); err == nil {
		*e = Fixed(int(n))
		return nil
	}
	*e, err = Parse(string(text))
	return err
}
