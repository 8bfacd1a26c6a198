package dice

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// maxExplosions is how often one die is rolled again for showing its top face.
const maxExplosions = 10

// A mix is a sum of groups. It never changes once it is parsed.
type mix struct {
	groups []group
	count  int // of dice in all the groups
}

// A group is dice of one kind, such as 4d6kh3.
type group struct {
	count, sides int
	kept         int // how many of them count
	factor       int // negative if they are taken away
	keepsLowest  bool
	explodes     bool
	digits       bool // d66: one d6 for the tens, and one for the units
}

func (g group) isPlain() bool { return g.kept == g.count && g.factor == 1 && !g.explodes && !g.digits }

// faces returns the lowest and the highest face of one die.
func (g group) faces() (low, high int) {
	if g.digits {
		return 11, 66
	}
	return 1, g.sides
}

func (g group) bounds() (low, high int) {
	low, high = g.faces()
	if g.explodes {
		high *= 1 + maxExplosions
	}
	low, high = low*g.kept*g.factor, high*g.kept*g.factor
	return min(low, high), max(low, high)
}

// term writes the group with its sign.
func (g group) term() string {
	sign, sides := "+", strconv.Itoa(g.sides)
	if g.factor < 0 {
		sign = "-"
	}
	if g.sides == 66 && !g.digits {
		sides = "066" // the die of a table with 66 rows, which must not read as d66
	}
	text := fmt.Sprintf("%s%dd%s", sign, g.count, sides)
	if g.explodes {
		text += "!"
	}
	if g.kept < g.count && g.keepsLowest {
		text += fmt.Sprintf("kl%d", g.kept)
	} else if g.kept < g.count {
		text += fmt.Sprintf("kh%d", g.kept)
	}
	if factor := max(g.factor, -g.factor); factor > 1 {
		text += fmt.Sprintf("x%d", factor)
	}
	return text
}

// A Die is one die as it fell.
type Die struct {
	Face int
	// Worth is what it adds to the total: 0 if it was dropped, and negative if it is taken away.
	Worth int
}

// A Throw is one roll of an expression. An explosion adds a die, straight after the one that exploded.
type Throw struct {
	Total int
	Dice  []Die
}

// Faces lists what each die shows.
func (t Throw) Faces() []int {
	faces := make([]int, len(t.Dice))
	for i, die := range t.Dice {
		faces[i] = die.Face
	}
	return faces
}

// Throw makes the same draws as [Expr.Roll], and says what each die was worth.
func (e Expr) Throw(s *Stream) Throw {
	return e.throw(func(g group, dice []Die) []Die {
		for range 1 + maxExplosions {
			var face int
			if g.digits {
				face = 10*s.Die(6) + s.Die(6)
			} else {
				face = s.Die(g.sides)
			}
			if dice = append(dice, Die{Face: face}); !g.explodes || face < g.sides {
				break
			}
		}
		return dice
	})
}

// Best returns the throw in which each die shows its top face, or its lowest if it is taken away. None explodes.
func (e Expr) Best() Throw {
	return e.throw(func(g group, dice []Die) []Die {
		low, high := g.faces()
		if g.factor < 0 {
			return append(dice, Die{Face: low})
		}
		return append(dice, Die{Face: high})
	})
}

// throw calls fall for each die, to append it and its explosions. They are kept or dropped together.
func (e Expr) throw(fall func(group, []Die) []Die) Throw {
	type chain struct{ from, to, sum int }
	var chains []chain
	t := Throw{Total: e.total(0), Dice: make([]Die, 0, e.Count)}
	groups, times := e.groups()
	for i := range times * len(groups) {
		g := groups[i%len(groups)]
		chains = chains[:0]
		for range g.count {
			c := chain{from: len(t.Dice)}
			t.Dice = fall(g, t.Dice)
			for c.to = c.from; c.to < len(t.Dice); c.to++ {
				c.sum += t.Dice[c.to].Face
			}
			chains = append(chains, c)
		}
		if g.kept < g.count {
			slices.SortStableFunc(chains, func(a, b chain) int {
				if g.keepsLowest {
					return cmp.Compare(a.sum, b.sum)
				}
				return cmp.Compare(b.sum, a.sum)
			})
		}
		for _, c := range chains[:g.kept] {
			for at := c.from; at < c.to; at++ {
				t.Dice[at].Worth = t.Dice[at].Face * g.factor * e.Multiplier
				t.Total += t.Dice[at].Worth
			}
		}
	}
	return t
}
