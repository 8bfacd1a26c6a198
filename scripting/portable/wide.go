package portable

import "math"

// A wide is a number of about 32 digits, held as a sum in which hi is the nearest float64.
//
// Each product here is converted with float64, which forbids the compiler to
// fuse it with a sum, as it would on only some processors.
type wide struct{ hi, lo float64 }

var (
	one    = wide{hi: 1}
	ln2    = wide{0.6931471805599453, 2.3190468138462996e-17}
	ln10   = wide{2.302585092994046, -2.1707562233822494e-16}
	halfPi = wide{1.5707963267948966, 6.123233995736766e-17}
)

// halfPiRest is what halfPi leaves out.
const halfPiRest = -1.4973849048591698e-33

// sum adds with no rounding.
func sum(a, b float64) wide {
	s := a + b
	fromB := s - a
	return wide{s, (a - (s - fromB)) + (b - fromB)}
}

// product multiplies with no rounding.
func product(a, b float64) wide {
	p := float64(a * b)
	return wide{p, math.FMA(a, b, -p)}
}

func (a wide) neg() wide { return wide{-a.hi, -a.lo} }

func (a wide) add(b wide) wide {
	high, low := sum(a.hi, b.hi), sum(a.lo, b.lo)
	high = sum(high.hi, high.lo+low.hi)
	return sum(high.hi, high.lo+low.lo)
}

func (a wide) sub(b wide) wide { return a.add(b.neg()) }

func (a wide) mul(b wide) wide {
	p := product(a.hi, b.hi)
	return sum(p.hi, p.lo+(float64(a.hi*b.lo)+float64(a.lo*b.hi)))
}

func (a wide) div(b wide) wide {
	first := a.hi / b.hi
	return sum(first, a.sub(b.mul(wide{hi: first})).hi/b.hi)
}

// scale multiplies by a power of 2.
func (a wide) scale(exponent int) wide {
	return wide{math.Ldexp(a.hi, exponent), math.Ldexp(a.lo, exponent)}
}

func (a wide) sqrt() wide {
	if a.hi == 0 {
		return a
	}
	root := math.Sqrt(a.hi)
	return sum(root, a.sub(product(root, root)).hi/float64(2*root))
}

// matters reports whether adding a term would change a total.
func matters(term, total wide) bool { return math.Abs(term.hi) > float64(1e-30*math.Abs(total.hi)) }

// taylor sums first + first·ratio/((n+1)…(n+stride)) + …, the series of exp, sin, cos and sinh.
func taylor(first, ratio wide, n, stride int) wide {
	total := first
	for term := first; matters(term, total); total = total.add(term) {
		divisor := 1
		for range stride {
			n++
			divisor *= n
		}
		term = term.mul(ratio).div(wide{hi: float64(divisor)})
	}
	return total
}

// oddSeries sums x + x·ratio/3 + x·ratio²/5 + …, the series of atan and atanh.
func oddSeries(x, ratio wide) wide {
	total := x
	for power, n := x, 3.0; matters(power, total); n += 2 {
		power = power.mul(ratio)
		total = total.add(power.div(wide{hi: n}))
	}
	return total
}
