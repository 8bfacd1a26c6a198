package dice

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// The limits of one expression.
const (
	maxLength = 1000
	maxDice   = 999
	maxGroups = 20
	maxNumber = 1_000_000
	maxTotal  = 2_000_000_000_000
)

var errNotation = errors.New(`write them like "1d6", "2d4+1", "3d6x10" or "4d6kh3"`)

// Parse reads dice in the usual notation, such as "d20", "3D6 + 1", "1d6+1d4", "1d4x100", "4d6kh3", "d66" or "1d6!".
func Parse(text string) (Expr, error) {
	p := parser{rest: strings.ToLower(text)}
	if len(text) > maxLength {
		p.fail(fmt.Errorf("the limit is %d bytes", maxLength))
	}
	value := p.sum()
	if p.skipSpace(); p.rest != "" || value.groups == nil {
		p.fail(errNotation)
	}
	if p.err != nil {
		return Expr{}, fmt.Errorf("%.40q is not dice; %w", text, p.err)
	}
	return value.expr(), nil
}

var osrlibGrammar = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([1-9]\d{0,2})?d(2|3|4|6|8|10|12|20|100|%)([+-](0|[1-9]\d{0,5}))?([x×*][1-9]\d{0,5})?$`)
})

// ParseNarrow reads only the dice that osrlib does: one kind of real die, then a modifier, then a multiplier.
func ParseNarrow(text string) (Expr, error) {
	if !osrlibGrammar().MatchString(strings.ToLower(strings.TrimSpace(text))) {
		return Expr{}, fmt.Errorf(`%.40q is not dice as osrlib writes them: like "1d6", "2d4+1" or "3d6x10", `+
			"with up to 999 dice of 2, 3, 4, 6, 8, 10, 12, 20 or 100 sides", text)
	}
	return Parse(text)
}

// A sum is part of an expression, worth (its groups + constant) × scale.
type sum struct {
	groups          []group
	constant, scale int
}

// plus returns a + sign × b, with both scales multiplied out.
func (a sum) plus(sign int, b sum) sum {
	total := sum{constant: a.constant*a.scale + sign*b.constant*b.scale, groups: slices.Concat(a.groups, b.groups), scale: 1}
	for i := range total.groups {
		if i < len(a.groups) {
			total.groups[i].factor *= a.scale
		} else {
			total.groups[i].factor *= sign * b.scale
		}
	}
	return total
}

func (a sum) expr() Expr {
	e := Expr{Modifier: a.constant, Multiplier: a.scale}
	for _, g := range a.groups {
		e.Count += g.count
	}
	if len(a.groups) == 1 && a.groups[0].isPlain() {
		e.Sides = a.groups[0].sides
	} else if a.groups != nil {
		e.mix = &mix{a.groups, e.Count}
	}
	return e
}

// A parser reads until its first error, and after that finds the text at an end.
type parser struct {
	rest string
	err  error
}

func (p *parser) fail(err error) {
	if p.rest = ""; p.err == nil {
		p.err = err
	}
}

func (p *parser) skipSpace() { p.rest = strings.TrimLeftFunc(p.rest, unicode.IsSpace) }

// take reads any one of the symbols.
func (p *parser) take(symbols ...string) (found bool) {
	p.skipSpace()
	for _, symbol := range symbols {
		if p.rest, found = strings.CutPrefix(p.rest, symbol); found {
			break
		}
	}
	return found
}

// digits reads a number as it is written, or nothing. A space ends it.
func (p *parser) digits() string {
	p.skipSpace()
	after := strings.TrimLeft(p.rest, "0123456789")
	digits := p.rest[:len(p.rest)-len(after)]
	p.rest = after
	return digits
}

func (p *parser) number(digits string, otherwise int) int {
	if digits == "" {
		return otherwise
	}
	n, err := strconv.Atoi(digits)
	if err != nil || n > maxNumber {
		p.fail(errors.New("no number may be over a million"))
		return 1
	}
	return n
}

// sign reads a plus or a minus, or returns 0.
func (p *parser) sign() int {
	switch {
	case p.take("+"):
		return 1
	case p.take("-", "−", "–"):
		return -1
	}
	return 0
}

func (p *parser) times() bool { return p.take("x", "×", "*") }

func (p *parser) sum() sum {
	total, sign := sum{scale: 1}, p.sign()
	for first := true; first || sign != 0; first = false {
		term := p.operand()
		for p.times() {
			factor := p.operand()
			if total.groups != nil && term.groups == nil && factor.groups == nil {
				return p.scaleAll(total.plus(sign, term), factor)
			}
			term = p.product(term, factor)
		}
		if first && sign >= 0 {
			total = term
		} else {
			total = total.plus(sign, term)
		}
		total, sign = p.limit(total), p.sign()
	}
	return total
}

// scaleAll ends a sum such as 2d6+1x10, where B/X means the multiplier for the dice too.
func (p *parser) scaleAll(total, factor sum) sum {
	if total = p.product(p.limit(total), factor); p.sign() != 0 || p.times() {
		p.fail(errors.New(`use brackets to show what is multiplied, as in "(2d6+1)x10+5"`))
	}
	return total
}

func (p *parser) product(a, b sum) sum {
	if a.groups == nil {
		a, b = b, a
	}
	factor := b.constant * b.scale
	if b.groups != nil || factor < 1 || factor > maxNumber {
		p.fail(errors.New("multiply by a plain number from 1 to a million"))
		return a
	}
	a.scale *= factor
	return p.limit(a)
}

// limit refuses a sum that is too large, before any arithmetic on it can overflow.
func (p *parser) limit(s sum) sum {
	count, size := 0, float64(max(s.constant, -s.constant))
	for _, g := range s.groups {
		low, high := g.bounds()
		count, size = count+g.count, size+float64(max(high, -low))
		if max(g.factor, -g.factor) > maxNumber/s.scale {
			p.fail(errors.New("multiply by no more than a million in all"))
		}
	}
	switch {
	case count > maxDice || len(s.groups) > maxGroups:
		p.fail(fmt.Errorf("the limit is %d dice, in %d groups", maxDice, maxGroups))
	case size*float64(s.scale) > maxTotal || max(s.constant, -s.constant) > maxNumber || s.scale > maxNumber:
		p.fail(errors.New("they could come to too much"))
	}
	if p.err != nil {
		return sum{scale: 1}
	}
	return s
}

// operand reads a number, a group of dice, or a sum in brackets.
func (p *parser) operand() sum {
	if p.take("(") {
		inner := p.sum()
		if !p.take(")") {
			p.fail(errNotation)
		}
		return inner
	}
	digits := p.digits()
	if p.take("d") {
		return p.limit(sum{groups: []group{p.group(p.number(digits, 1))}, scale: 1})
	}
	if digits == "" {
		p.fail(errNotation)
	}
	for p.atThousands() {
		digits, p.rest = digits+p.rest[1:4], p.rest[4:]
	}
	return sum{constant: p.number(digits, 1), scale: 1}
}

// atThousands reports whether a comma and just three digits come next, as in 1d6 x 1,000.
func (p *parser) atThousands() bool {
	after, found := strings.CutPrefix(p.rest, ",")
	return found && len(after)-len(strings.TrimLeft(after, "0123456789")) == 3
}

// group reads what follows the d.
func (p *parser) group(count int) group {
	g := group{count: count, kept: count, sides: 100, factor: 1}
	if !p.take("%") {
		sides := p.digits()
		g.sides, g.digits = p.number(sides, 0), sides == "66"
	}
	g.explodes = p.take("!")
	switch {
	case p.take("kl"):
		g.kept, g.keepsLowest = p.number(p.digits(), 1), true
	case p.take("kh", "k"):
		g.kept = p.number(p.digits(), 1)
	case p.take("dh"):
		g.kept, g.keepsLowest = count-p.number(p.digits(), 1), true
	case p.take("dl"):
		g.kept = count - p.number(p.digits(), 1)
	}
	g.explodes = g.explodes || p.take("!")
	switch {
	case count < 1 || g.sides < 1:
		p.fail(errNotation)
	case g.kept < 1 || g.kept > count:
		p.fail(fmt.Errorf("keep from 1 to %d of them", count))
	case g.explodes && (g.sides == 1 || g.digits):
		p.fail(fmt.Errorf("a d%d cannot explode", g.sides))
	}
	return g
}
