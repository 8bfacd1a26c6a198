package scripting_test

import (
	"cmp"
	"strconv"
	"strings"
)

// part writes the expression that a letter of a template stands for.
func (g *generator) part(letter byte, depth int) string {
	if depth > 0 && g.IntN(4) == 0 {
		depth = 0
	}
	switch letter {
	case 'n':
		return g.number(depth)
	case 's':
		return g.text(depth)
	case 'a':
		return g.anything(depth)
	case 'b':
		return g.fill(depth-1, "$n < $n", "$n <= $n", "$n > $n", "$n >= $n", "$n == $n", "($a) ~= ($a)", "($a) == ($a)", "$s < $s", "$s >= $s",
			"not ($a)", "not not ($a)", "$n < $n == true")
	case 'k': // a constant
		return g.oneOf("true", "false", "nil", "0", `""`, "not true", "not nil", "not 1", "false or nil", "1 and false", "nil and 1 or 2",
			"(true or false)")
	case 'l':
		return cmp.Or(g.pick(g.visible(list)), g.fill(depth-1, "({})", "({ $n })", "({ $n, $n; $n, })", "({ $n, same($n, $n) })",
			"({ $n, k = $c })",
			"({ [1] = $n, [2] = $n })", "({ ($c), none() })"))
	case 'c': // a call whose first result is a number
		if name := g.pick(g.visible(function)); name != "" {
			return name + g.fill(depth-1, "($n, $n)", "($n, $n, $m)", "($n, $c)")
		}
		return g.fill(depth-1, "same($n)", "same($n, $a)", "show($n, $a)", "record($n, 1):add($n, $a)")
	case 'm': // any number of values
		if g.varargs && g.IntN(2) == 0 {
			return g.oneOf("...", "...", "(...)", "select(2, ...)", "same(...)")
		}
		return g.fill(depth-1, "none()", "$c", "same($a, $a, $a)", "same(nil, nil)", "select(-1, $a, $a)", "select('2', $a, $a, $a)",
			"unpack($l, $i, $i)")
	case 'i':
		return g.word(`(-20) (-3) (-2) (-1) 0 1 1 2 2 3 4 20 1.9 (-1.5) "2"`) + " "
	case 'p':
		return strconv.Quote(g.oneOf("", "", "", "^") + g.pattern(2) + g.oneOf("", "", "", "$"))
	case 't':
		return `("` + g.several(0, 12, "", func() string {
			return g.oneOf(strings.Split(`a a a b b c A Z 0 1 7 ( ) [ ] . - + % ^ _ \032 \t \n \200 ab 2d6`, " ")...)
		}) + `")`
	}
	return g.oddity()
}

// number adds 0 to whatever could be a zero with a sign.
func (g *generator) number(depth int) string {
	if name := g.pick(g.visible(number, counter)); name != "" && depth <= 0 && g.IntN(3) > 0 {
		return name
	}
	if name := g.pick(g.visible(record)); name != "" && depth <= 0 && g.IntN(3) == 0 {
		return name + g.word(`.x .y ["y"] :add(1)`)
	}
	if depth <= 0 {
		return g.word("0 1 1 2 2 3 5 7 10 0.5 .25 3. 0.1 010 0017 09 0x10 0XfF 1e2 2E-1 1e+15 1e14 255 1000003 9007199254740993 1e308") + " "
	}
	return g.fill(depth-1, "($n + $n)", "($n - $n)", "($n * $n + 0)", "($n / $n + 0)", "($n % $n)", "(- $n + 0)", "(small($n) ^ small($n))",
		"($n + $n * $n - $n % 3 / 2 + 0)", "(-2 ^ 2 + 2 ^ -1 * $n - 2 ^ 3 ^ 0 + 0)", "($n - $n - - $n + 0)", "(($a) and $n or $n)",
		"(($k) and $n or $n)",
		"($n or $a)", "($n and $n)", "($c)", "#$l", "#($s)", "($l[$n] or 4)", "(math.floor($n) + 0)", "(math.ceil($n) + 0)", "math.abs($n)",
		"math.max($n, $n)", "math.min($n, $n, $n)", "(math.fmod($n, $n) + 0)", "(select('#', $m))", "(function(p) return p + 1 end)($n)",
		"("+g.numeral()+" + $n)", "($n * "+g.numeral()+" + 0)", "(-"+g.numeral()+" + 0)", "("+g.numeral()+" % 7)", "($n - "+g.numeral()+" / 4)")
}

func (g *generator) numeral() string {
	return g.oneOf(`"10"`, `"010"`, `"0x1F"`, `" 5 "`, `"1e2"`, `"-3"`, `"+.5"`, `"7."`, `"\t8\r\n"`, `"-0x2"`, `"09"`)
}

func (g *generator) text(depth int) string {
	if name := g.pick(g.visible(text)); name != "" && depth <= 0 && g.IntN(3) > 0 {
		return name
	}
	if depth <= 0 {
		return g.oneOf(`""`, `"a"`, `'b"'`, `"Zz"`, `"10"`, `"\a\b\f\n\r\t\v\\\"\'"`, `"\65\0669\255"`, `"\q\x41"`, "\"a\\\nb\"",
			`"goto arg"`, `"é"`,
			"([[\nlong\n]])", `([==[a]]\n]=]]==])`, `"-- no comment"`, `"x" --[[ it's ]] `, "'y' --[==[ ]]\n]==] ", "'z' --[= it's short\n",
			"\f'w'\v")
	}
	return g.fill(depth-1, "($s .. $s)", "($s .. real($n) .. $s)", "(real($n) .. small($n) + 1 .. '')", "tostring(real($n))",
		"tostring($b)", "type(($m))",
		"($s):upper()", "string.lower($s)", "($s):sub($i)", "($s):sub($i, $i)", "($s):reverse()", "($s):rep(small($n) - 3)", "(($a) and $s or $s)",
		"table.concat({ $s, real($n), $s }, $s)", "string.rep(small($n), 2)", "(($s):gsub('%a', '%0.'))")
}

func (g *generator) anything(depth int) string {
	if name := g.pick(g.visible(anything)); name != "" && depth <= 0 && g.IntN(2) == 0 {
		return name
	}
	if depth <= 0 {
		return g.fill(0, "nil", "true", "false", "nil", "false", "$n", "$s")
	}
	return g.fill(depth-1, "$a and $a", "$a or $a", "$a and $a or $a", "($a or $a) and $a", "$a or ($a and $a)", "not ($a)",
		"not ($a) and $a", "($a)",
		"not ($a or $a) or $a", "$b", "$b and $a", "$b or $b", "$n", "$s", "($m)", "$k", "$l[$n]", "({ k = $a, goto = $a }).goto", "(show($a))")
}

func (g *generator) pattern(depth int) string {
	return g.several(1, 3, "", func() string {
		switch choice := g.IntN(12); {
		case choice < 2 && depth > 0:
			return "(" + g.pattern(depth-1) + ")"
		case choice == 2:
			return g.word("() %b() %b[] %baa %f[%w] %f[%W] %f[^%z] %f[a-c]")
		}
		return g.word(`a a b . . %a %A %c %d %D %l %p %P %s %S %u %w %W %x %X %z %. %% %( %- %g [ab] [^ab] [a-c] [%d_] []] [^]] [a-] [%]a] [+--] [%a-z] [c-a]`) +
			g.oneOf("", "", "", "*", "+", "-", "?")
	})
}

// directive writes a format, and an argument for it.
func (g *generator) directive() (format, argument string) {
	verb := g.word("d d i u o x X c e E f f g G s s q")
	format = "%" + g.several(0, 3, "", func() string { return g.oneOf("-", "+", " ", "#", "0") }) + g.oneOf("", "", "1", "5", "12", "99") +
		g.oneOf("", "", ".", ".0", ".1", ".3", ".14", ".20") + verb
	switch verb {
	case "s", "q":
		return format, g.fill(1, "$s", "real($n)")
	case "c":
		return format, g.word("65 97.5 200 '48'")
	case "e", "E", "f", "g", "G":
		return format, g.fill(2, "real($n)", "0.5", "2.5", "-1.005", "0.0001", "0.00001234", "123456", "1234567", "-1 / 0", "'1.5'", "99.96")
	}
	return format, g.word("0 1 7 8 255 -1 -42 3.9 -3.9 1e15 2^53 '12' -0.5")
}

func (g *generator) library() string {
	if g.IntN(5) == 0 {
		format, argument := g.directive()
		if strings.Contains(format, "#") && strings.ContainsAny(format, "gG") {
			argument = g.word("0 0.5 1 100 0.0001 1e-5 1e20 -12.25") // glibc drops zeros where rounding adds a digit
		}
		return `show(string.format("<` + format + `|%%%s>", ` + argument + `, 1))`
	}
	near := `show(("%.10g"):format(real(`
	return g.fill(1,
		"show($t:find($p))", "show($t:find($p, $i))", "show($t:find($t:sub(1, 2), $i, true))", "show($t:match($p))",
		"show(string.match($t, $p, $i))",
		"for p, q in $t:gmatch($p) do show(p, q) end", "show($t:gsub($p, '<%0%1%%>'))", "show($t:gsub($p, 7, $i))",
		"show($t:gsub($p, { a = 'A', b = false, [1] = 2 }))", "show($t:gsub($p, function(p, q) return q or p ~= 'a' and #tostring(p) end))",
		"show($t:match('(.)(.-)%1'))", "show($t:find('((%a+).*)%2'))", "show($t:byte())", "show($t:byte($i))", "show($t:byte($i, $i))",
		"show(string.char($t:byte(1, -1)), string.char(), $t:len())", "show(('%q'):format('\\0' .. $t), ('a\\0b'):find('%z'))",
		"show(table.concat({ 1, 'b', 2.5, 4 }, $s, small($n) + 1, 4))", "show(table.concat({ [0] = 'z', 'a' }, nil, 0))", "show(unpack($l, $i))",
		"show(tonumber($s), tonumber($n), tonumber("+g.numeral()+"))",
		"show(tonumber('"+g.several(0, 4, "", func() string {
			return g.oneOf("0", "1", "9", "x", "e", "f", ".", "-", "+", " ", "_", "0x",
				"p")
		})+"'))",
		"show(tonumber("+g.oneOf("'10'", "'zz'", "' fF '", "'0x1f'", "'8'", "''", "'1.5'", "101", "'+11'",
			"'1 1'")+", "+g.word("2 8 10 16 36 '16'")+"))",
		"show(math.modf($n))", "show(math.frexp($n))", "show(math.ldexp($n, $i), math.sqrt($n), math.deg($n), math.rad($n), math.pi, -math.huge)",
		near+"math."+g.word("exp log log10 sinh cosh tanh asin acos atan")+"($n)) + 0))", near+"math."+g.word("sin cos tan")+"(math.fmod($n, 1e9))) + 0))",
		near+"math.atan2($n, $n)) + 0))", near+"math.pow($n, $n)) + 0))", near+"($n) ^ $n) + 0))", "show(assert($n, $a))",
		"show(next({}), next({ k = $n }))",
	)
}

// oddity writes a value of any type.
func (g *generator) oddity() string {
	return g.oneOf("nil", "true", "({})", "({ 3, 1, 2 })", "({ 'a', {} })", "same", "0", "1", "2", "(-1)", "2.5", "300", "('2')", "('x')",
		"('')", "('a%')")
}

// risk writes a last statement, which may well be an error.
func (g *generator) risk() string {
	signs := strconv.Quote(g.several(1, 6, "", func() string { return g.word("a b . % % ( ) [ ] ^ $ * + - ? 0 1 2 f d") }))
	switch g.IntN(6) {
	case 0:
		return g.fill(0, "show($t:find(", "show($t:match(", "show(('ab(a)'):match(") + signs + "))"
	case 1:
		return g.fill(0, "show($t:gsub(") + signs + g.oneOf(", '%1'))", ", '%2'))", ", same))", ", { a = true }))")
	case 2:
		return g.fill(0, "show($? "+g.word("+ - * / % < <= .. == and")+" $?)", "show(- $?)", "show(#$?)", "for i = $?, 2 do show(i) break end",
			"show(($?)())", "show(({ [$?] = 1 })[1])", "for _ in $? do break end", "error($?)",
			"show(('%"+g.word("y 100d .100f ld F 5")+"'):format(1))")
	}
	name := g.word(`assert ipairs pairs select tonumber type unpack math.floor math.max math.fmod math.ldexp string.byte string.char string.find
		string.gmatch string.len string.match string.rep string.sub string.upper table.concat table.maxn table.remove table.insert table.sort`)
	call := name + "(" + g.several(0, 3, ", ", g.oddity) + ")"
	return "show(" + strings.Replace(call, "tonumber((-1),", "tonumber(1,", 1) + ")" // a negative number in a base is a listed difference
}
