package scripting

import (
	"math"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/verbs"
)

// A directive is a part of a format such as %-5.2f. It means what it does in C,
// from which package fmt differs in many corners.
type directive struct {
	flags     string
	width     int
	precision int // -1 if there is none
	verb      byte
}

func (m *machine) format() int {
	var out strings.Builder
	for format, n := m.textArg(1), 1; ; {
		plain, rest, found := strings.Cut(format, "%")
		if m.write(&out, plain); !found {
			return m.pushText(out.String())
		}
		if format, found = strings.CutPrefix(rest, "%"); found {
			m.write(&out, "%")
			continue
		}
		var d directive
		d, format = cutDirective(rest)
		n++
		m.charge(2*storeCost + d.width/8)
		m.write(&out, m.formatArg(n, d))
	}
}

// cutDirective reads what follows a %.
func cutDirective(format string) (d directive, rest string) {
	rest = strings.TrimLeft(format, "-+ #0")
	d.flags, d.precision = format[:len(format)-len(rest)], -1
	twoDigits := func() (n int) {
		for i := 0; i < 2 && rest != "" && isDigit(rest[0]); i++ {
			n, rest = 10*n+int(rest[0]-'0'), rest[1:]
		}
		return n
	}
	if d.width = twoDigits(); strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		d.precision = twoDigits()
	}
	switch {
	case len(d.flags) > 5 || rest != "" && isDigit(rest[0]):
		verbs.Fail("", "in string.format, a width or a precision has at most 2 digits, after at most 5 flags")
	case rest == "" || !strings.Contains("cdiouxXeEfgGqs", rest[:1]):
		verbs.Fail("use %d for a whole number, %.1f for a fraction, %s for text and %% for a percent sign",
			"string.format has no %q", "%"+format[:min(len(format)-len(rest)+1, len(format))])
	}
	d.verb = rest[0]
	return d, rest[1:]
}

var quoting = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func (m *machine) formatArg(n int, d directive) string {
	switch d.verb {
	case 'q':
		text := m.textArg(n)
		m.charge(len(text) / 2)
		return `"` + quoting.Replace(text) + `"`
	case 's':
		text := show(m.valueArg(n))
		if d.precision >= 0 {
			text = text[:min(d.precision, len(text))]
		}
		return d.pad("", text, false)
	case 'c':
		return d.pad("", string([]byte{byte(m.intArg(n))}), false)
	case 'e', 'E', 'f', 'g', 'G':
		number := m.numberArg(n)
		if _, twos := math.Frexp(number); d.verb == 'f' || d.precision > 15 { // which Go may work out digit by digit
			m.charge(storeCost + max(d.precision, 0) + 2*max(twos, -twos))
		}
		return d.fraction(number)
	}
	number, most := math.Trunc(m.numberArg(n)), 0x1p64
	if d.signed() {
		most = 0x1p63
	}
	if !(number >= -0x1p63 && number < most) {
		m.badArgument(n, "a number that fits in 64 bits")
	}
	return d.whole(number)
}

func (d directive) has(flag byte) bool { return strings.IndexByte(d.flags, flag) >= 0 }

func (d directive) signed() bool { return d.verb == 'd' || d.verb == 'i' }

func (d directive) sign(n float64) string {
	switch {
	case n < 0:
		return "-"
	case d.has('+'):
		return "+"
	case d.has(' '):
		return " "
	}
	return ""
}

// pad fills the width. Zeros, if they may be used, go after the prefix.
func (d directive) pad(prefix, body string, zeros bool) string {
	if isUpper(d.verb) {
		prefix, body = strings.ToUpper(prefix), strings.ToUpper(body)
	}
	switch gap := max(d.width-len(prefix)-len(body), 0); {
	case d.has('-'):
		return prefix + body + strings.Repeat(" ", gap)
	case d.has('0') && zeros:
		return prefix + strings.Repeat("0", gap) + body
	default:
		return strings.Repeat(" ", gap) + prefix + body
	}
}

func (d directive) whole(n float64) string {
	prefix, size, base := "", uint64(math.Abs(n)), 10
	if d.signed() {
		prefix = d.sign(n)
	} else if n < 0 {
		size = -size
	}
	switch d.verb {
	case 'o':
		base = 8
	case 'x', 'X':
		if base = 16; d.has('#') && size != 0 {
			prefix = "0x"
		}
	}
	digits := strconv.FormatUint(size, base)
	if d.precision == 0 && size == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(d.precision-len(digits), 0)) + digits
	if d.verb == 'o' && d.has('#') && !strings.HasPrefix(digits, "0") {
		prefix = "0"
	}
	return d.pad(prefix, digits, d.precision < 0)
}

func (d directive) fraction(n float64) string {
	size, style, precision := math.Abs(n), d.verb|caseBit, d.precision
	if math.IsNaN(n) || math.IsInf(n, 0) {
		return d.pad(d.sign(n), numberText(size), false)
	}
	if precision < 0 {
		precision = 6
	}
	if style == 'g' {
		if precision = max(precision, 1); d.has('#') { // it keeps its trailing zeros
			_, power, _ := strings.Cut(strconv.FormatFloat(size, 'e', precision-1, 64), "e")
			exponent, _ := strconv.Atoi(power)
			if style, precision = 'e', precision-1; exponent >= -4 && exponent <= precision {
				style, precision = 'f', precision-exponent
			}
		}
	}
	digits := strconv.FormatFloat(size, style, precision, 64)
	if d.has('#') && !strings.Contains(digits, ".") {
		point := strings.IndexByte(digits+"e", 'e')
		digits = digits[:point] + "." + digits[point:]
	}
	return d.pad(d.sign(n), digits, true)
}
