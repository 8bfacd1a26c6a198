package scripting

import (
	"errors"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/verbs"
	"github.com/osr/osr/scripting/portable"
)

// gopher-lua reads and writes numbers as Go does, in which 010 is 8, so none of its conversions is used.

const spaces = " \t\n\v\f\r"

// parseNumber reads a decimal or hexadecimal numeral, with any sign and spaces around it.
func parseNumber(text string) (float64, bool) {
	text = strings.Trim(text, spaces)
	if strings.ContainsAny(text, "_nN") { // Go also reads 1_000, inf and nan
		return 0, false
	}
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0"
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// parseInBase reads a whole number that is not negative.
func parseInBase(text string, base int) (float64, bool) {
	text = strings.TrimPrefix(strings.Trim(text, spaces), "+")
	if base == 16 && len(text) > 2 && strings.EqualFold(text[:2], "0x") {
		text = text[2:]
	}
	n := 0.0
	for i := range len(text) {
		digit, err := strconv.ParseUint(text[i:i+1], base, 8)
		if err != nil {
			return 0, false
		}
		n = math.FMA(n, float64(base), float64(digit))
	}
	return n, text != ""
}

// numberText writes a number as %.14g does.
func numberText(n float64) string {
	switch {
	case math.Abs(n) < 1e14 && n == math.Floor(n):
		return strconv.FormatInt(int64(n), 10)
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// What numbers cost, in steps.
const (
	numeralCost     = 4
	slowNumeralCost = 1000 // of one so long, large or small that Go may work it out digit by digit
	seriesCost      = 80   // of a function of package portable
)

// toNumber converts a number, or text that spells one.
func (m *machine) toNumber(value lua.LValue) (float64, bool) {
	switch v := value.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		m.charge(numeralCost + len(v)/2)
		n, ok := parseNumber(string(v))
		if ok && (len(v) > 19 || strings.ContainsAny(string(v), "eE") && !(math.Abs(n) > 1e-30 && math.Abs(n) < 1e30)) {
			m.charge(slowNumeralCost)
		}
		return unsigned(n), ok
	}
	return 0, false
}

// unsigned drops the sign of a zero, as gopher-lua's own arithmetic does.
func unsigned(n float64) float64 {
	if n == 0 {
		return 0
	}
	return n
}

func (m *machine) pushNumber(n float64) int {
	m.L.Push(lua.LNumber(unsigned(n)))
	return 1
}

func (m *machine) pushInt(n int) int { return m.pushNumber(float64(n)) }

// operator makes a function of two operands, each a number or text that spells one.
func operator(operate func(m *machine, a, b float64) float64) builtin {
	return func(m *machine) int {
		a, firstIsNumber := m.toNumber(m.L.Get(1))
		b, secondIsNumber := m.toNumber(m.L.Get(2))
		if !firstIsNumber || !secondIsNumber {
			verbs.Fail(arithmeticHint, "cannot do arithmetic on %s and %s", typeName(m.L.Get(1)), typeName(m.L.Get(2)))
		}
		return m.pushNumber(operate(m, a, b))
	}
}

const arithmeticHint = `join text with .., and roll dice with game:roll("1d6")`

// textArithmetic is in the metatable of text, where gopher-lua looks before it converts an operand itself.
var textArithmetic = builtins{
	"__add": operator(func(_ *machine, a, b float64) float64 { return a + b }),
	"__sub": operator(func(_ *machine, a, b float64) float64 { return a - b }),
	"__mul": operator(func(_ *machine, a, b float64) float64 { return a * b }),
	"__div": operator(func(_ *machine, a, b float64) float64 { return a / b }),
}

func (*machine) modulo(a, b float64) float64 {
	return a - float64(math.Floor(a/b)*b) // the conversion keeps a processor from fusing the two steps
}

func (m *machine) power(a, b float64) float64 {
	if b == math.Floor(b) && math.Abs(b) <= 16 && math.Abs(a) < 1e15 && math.Abs(a) > 1e-15 {
		m.charge(4) // a few multiplications
	} else {
		m.charge(seriesCost)
	}
	return portable.Pow(a, b)
}

// loopBound converts the start, limit or step of a for loop.
func (m *machine) loopBound() int {
	n, ok := m.toNumber(m.L.Get(1))
	if !ok {
		verbs.Fail("", "a for loop counts with numbers, and was given %s", typeName(m.L.Get(1)))
	}
	return m.pushNumber(n)
}
