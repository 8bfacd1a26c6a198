package scripting

import (
	"math"

	"github.com/osr/osr/scripting/portable"
)

var mathConstants = map[string]float64{"huge": math.Inf(1), "pi": math.Pi}

const radiansPerDegree = float64(math.Pi) / 180

var mathLibrary = builtins{
	"abs": numeric(0, math.Abs), "ceil": numeric(0, math.Ceil), "floor": numeric(0, math.Floor), "sqrt": numeric(0, math.Sqrt),
	"deg": numeric(0, func(x float64) float64 { return x / radiansPerDegree }),
	"rad": numeric(0, func(x float64) float64 { return x * radiansPerDegree }),
	"min": extreme(func(a, b float64) bool { return a < b }),
	"max": extreme(func(a, b float64) bool { return a > b }),

	"exp": series(portable.Exp), "log": series(portable.Log), "log10": series(portable.Log10),
	"sin": circular(portable.Sin), "cos": circular(portable.Cos), "tan": circular(portable.Tan),
	"asin": series(portable.Asin), "acos": series(portable.Acos), "atan": series(portable.Atan),
	"sinh": series(portable.Sinh), "cosh": series(portable.Cosh), "tanh": series(portable.Tanh),
	"atan2": func(m *machine) int {
		m.charge(seriesCost)
		return m.pushNumber(portable.Atan2(m.numberArg(1), m.numberArg(2)))
	},

	"pow":   func(m *machine) int { return m.pushNumber(m.power(m.numberArg(1), m.numberArg(2))) },
	"ldexp": func(m *machine) int { return m.pushNumber(math.Ldexp(m.numberArg(1), m.intArg(2))) },
	"frexp": func(m *machine) int {
		fraction, exponent := math.Frexp(m.numberArg(1))
		return m.pushNumber(fraction) + m.pushInt(exponent)
	},
	"fmod": func(m *machine) int {
		a, b := m.numberArg(1), m.numberArg(2)
		_, above := math.Frexp(a)
		_, below := math.Frexp(b)
		m.charge(max(above-below, 0)) // math.Mod takes a turn for each bit between them
		return m.pushNumber(math.Mod(a, b))
	},
	"modf": func(m *machine) int {
		whole, fraction := math.Modf(m.numberArg(1))
		if math.IsInf(whole, 0) {
			fraction = 0
		}
		return m.pushNumber(whole) + m.pushNumber(fraction)
	},
}

func numeric(cost int, f func(float64) float64) builtin {
	return func(m *machine) int {
		m.charge(cost)
		return m.pushNumber(f(m.numberArg(1)))
	}
}

func series(f func(float64) float64) builtin { return numeric(seriesCost, f) }

func circular(f func(float64) float64) builtin {
	return func(m *machine) int {
		m.charge(seriesCost)
		angle := m.numberArg(1)
		if math.Abs(angle) > portable.MaxAngle && !math.IsInf(angle, 0) {
			m.badArgument(1, "an angle of at most "+numberText(portable.MaxAngle))
		}
		return m.pushNumber(f(angle))
	}
}

func extreme(beats func(a, b float64) bool) builtin {
	return func(m *machine) int {
		best := m.numberArg(1)
		for i := 2; i <= m.L.GetTop(); i++ {
			if n := m.numberArg(i); beats(n, best) {
				best = n
			}
		}
		return m.pushNumber(best)
	}
}
