// Package portable has the functions of package math whose last digit depends on
// the processor. These give the same bits everywhere, so that a game replays on
// any machine. They work to about 30 digits, and round once.
//
// Arguments such as 0, infinity and NaN go to package math, whose answers to them are exact.
//
// The manual does not list this package, so it may change in any release.
package portable

import "math"

// MaxAngle is the largest angle that Sin, Cos and Tan take. Past it they give NaN.
const MaxAngle = 1e15

// ordinary reports whether x is finite and not 0.
func ordinary(x float64) bool { return x != 0 && math.Abs(x) <= math.MaxFloat64 }

// exp returns e to the x, as a number near 1 and a power of 2.
func exp(x wide) (wide, int) {
	x.hi = min(max(x.hi, -800), 800) // where the result has long been 0 or infinite
	twos := math.Round(x.hi / ln2.hi)
	return taylor(one, x.sub(ln2.mul(wide{hi: twos})), 0, 1), int(twos)
}

func log(x float64) wide {
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = float64(2*fraction), twos-1
	}
	s := sum(fraction, -1).div(sum(fraction, 1))
	return oddSeries(s, s.mul(s)).scale(1).add(ln2.mul(wide{hi: float64(twos)}))
}

// Exp returns e to the x.
func Exp(x float64) float64 {
	if !ordinary(x) {
		return math.Exp(x)
	}
	near, twos := exp(wide{hi: x})
	return math.Ldexp(near.hi, twos)
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	if !ordinary(x) || x < 0 {
		return math.Log(x)
	}
	return log(x).hi
}

// Log10 returns the decimal logarithm of x.
func Log10(x float64) float64 {
	if !ordinary(x) || x < 0 {
		return math.Log(x)
	}
	return log(x).div(ln10).hi
}

// Pow returns x to the y.
func Pow(x, y float64) float64 {
	whole := y == math.Trunc(y)
	if !ordinary(x) || !ordinary(y) || x == 1 || x < 0 && !whole {
		return math.Pow(x, y)
	}
	if _, twos := math.Frexp(x); whole && math.Abs(y)*(math.Abs(float64(twos))+1) < 900 {
		return wholePower(x, int(y))
	}
	logarithm := log(math.Abs(x))
	exponent := wide{hi: float64(logarithm.hi * y)}
	if math.Abs(exponent.hi) < 800 {
		exponent = logarithm.mul(wide{hi: y})
	}
	near, twos := exp(exponent)
	if half := float64(y / 2); x < 0 && half != math.Trunc(half) {
		near = near.neg()
	}
	return math.Ldexp(near.hi, twos)
}

// wholePower is quick, and exact while the result has no more digits than a wide.
func wholePower(x float64, n int) float64 {
	result, square := one, wide{hi: x}
	for left := max(n, -n); left > 0; left, square = left/2, square.mul(square) {
		if left%2 == 1 {
			result = result.mul(square)
		}
	}
	if n < 0 {
		result = one.div(result)
	}
	return result.hi
}

// sine returns the sine of x plus some right angles.
func sine(x float64, rightAngles int64) wide {
	if !(math.Abs(x) <= MaxAngle) {
		return wide{hi: math.NaN()}
	}
	n := math.Round(x / halfPi.hi)
	rest := wide{hi: x}.sub(product(n, halfPi.hi)).sub(product(n, halfPi.lo)).sub(product(n, halfPiRest))
	quadrant, first, power := int64(n)+rightAngles, rest, 1
	if quadrant&1 != 0 {
		first, power = one, 0
	}
	if quadrant&2 != 0 {
		first = first.neg()
	}
	return taylor(first, rest.mul(rest).neg(), power, 2)
}

// Sin returns the sine of x radians.
func Sin(x float64) float64 { return sine(x, 0).hi }

// Cos returns the cosine of x radians.
func Cos(x float64) float64 { return sine(x, 1).hi }

// Tan returns the tangent of x radians.
func Tan(x float64) float64 { return sine(x, 0).div(sine(x, 1)).hi }

// angle returns the direction of a point that is not the origin.
func angle(y, x wide) wide {
	switch {
	case y.hi < 0:
		return angle(y.neg(), x).neg()
	case x.hi < 0:
		return halfPi.scale(1).sub(angle(y, x.neg()))
	case y.hi > x.hi:
		return halfPi.sub(angle(x, y))
	}
	_, twos := math.Frexp(x.hi)
	slope := y.scale(-twos).div(x.scale(-twos))
	if slope.hi < 1e-20 {
		return slope
	}
	for range 2 { // halving the angle shortens the series
		slope = slope.div(one.add(one.add(slope.mul(slope)).sqrt()))
	}
	return oddSeries(slope, slope.mul(slope).neg()).scale(2)
}

// Atan2 returns the direction of the point (x, y), in radians.
func Atan2(y, x float64) float64 {
	if !ordinary(x) || !ordinary(y) {
		return math.Atan2(y, x)
	}
	return angle(wide{hi: y}, wide{hi: x}).hi
}

// Atan returns the arc tangent of x.
func Atan(x float64) float64 { return Atan2(x, 1) }

// otherSide completes a right triangle whose longest side is 1.
func otherSide(x float64) wide { return sum(1, -x).mul(sum(1, x)).sqrt() }

// Asin returns the arc sine of x.
func Asin(x float64) float64 { return angle(wide{hi: x}, otherSide(x)).hi }

// Acos returns the arc cosine of x.
func Acos(x float64) float64 { return angle(otherSide(x), wide{hi: x}).hi }

// hyperbolic returns the sinh and the cosh of x, each to be scaled by a power of 2.
func hyperbolic(x float64) (sinh, cosh wide, twos int) {
	if math.Abs(x) < 1 {
		return taylor(wide{hi: x}, product(x, x), 1, 2), taylor(one, product(x, x), 0, 2), 0
	}
	rising, twos := exp(wide{hi: math.Abs(x)})
	falling := one.div(rising).scale(-2 * twos)
	return rising.sub(falling).mul(wide{hi: math.Copysign(1, x)}), rising.add(falling), twos - 1
}

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	sinh, _, twos := hyperbolic(x)
	return math.Ldexp(sinh.hi, twos)
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 {
	_, cosh, twos := hyperbolic(x)
	return math.Ldexp(cosh.hi, twos)
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	sinh, cosh, _ := hyperbolic(x)
	return sinh.div(cosh).hi
}
