package scripting_test

import (
	"fmt"
	"strconv"
	"strings"
)

func (g *generator) statement() string {
	g.cost += g.repeats
	choices := []func() string{g.local, g.local, g.assignment, g.assignment, g.shown, g.library, g.listChange, g.capture}
	if g.depth < 4 {
		choices = append(choices, g.branch, g.branch, g.function)
	}
	if g.depth < 4 && g.repeats < 100 {
		choices = append(choices, g.loop, g.loop, g.loop)
	}
	if g.depth == 0 && g.IntN(5) == 0 {
		return g.large()
	}
	return choices[g.IntN(len(choices))]() + ";"
}

var letters = map[kind]string{number: "$n", text: "($s):sub(1, 30)", anything: "$a", list: "$l", record: "record($n, $n)"}

func (g *generator) local() string {
	var names, values []string
	var kinds []kind
	for range 1 + g.IntN(3) {
		k := []kind{number, number, text, anything, anything, list, record}[g.IntN(7)]
		names, values, kinds = append(names, g.name()), append(values, g.fill(3, letters[k])), append(kinds, k)
	}
	switch g.IntN(6) {
	case 0:
		values = append(values, g.fill(2, "$a", "$m", "$a, $m"))
	case 1:
		names, kinds = append(names, g.name(), g.name()), append(kinds, anything, anything)
		values = append(values, g.fill(2, "$m", "$a"))
	case 2:
		names, kinds, values = names[:1], []kind{anything}, nil
	}
	for i, name := range names {
		g.declare(name, kinds[i])
	}
	return strings.TrimSuffix("local "+strings.Join(names, ", ")+" = "+strings.Join(values, ", "), " = ")
}

func (g *generator) assignment() string {
	var targets, values []string
	for range []int{1, 1, 1, 2, 3, 4}[g.IntN(6)] {
		k := []kind{number, number, text, anything, anything, list, record}[g.IntN(7)]
		switch name := g.changeable(k); {
		case name == "":
		case k == record:
			targets, values = append(targets, name+g.word(`.x .y ["x"]`)), append(values, g.fill(3, "$n"))
		default:
			targets, values = append(targets, name), append(values, g.fill(3, letters[k]))
		}
	}
	if targets == nil {
		return g.local()
	}
	if name := g.changeable(anything); name != "" && g.IntN(4) == 0 {
		targets, values = append(targets, name, g.changeable(anything)), append(values, g.fill(2, "$m", "$a", "$a, $a, $m"))
	}
	return strings.Join(targets, ", ") + " = " + strings.Join(values, ", ")
}

func (g *generator) shown() string {
	if name := g.pick(g.visibleFrom(g.fixed, action)); name != "" {
		return "show(" + name + g.fill(2, "($n, $n))", "($n, $n, $m))")
	}
	return g.fill(3, "show($a)", "show($a, $m)", "show($n, $s)", "show(($m))", "show(unpack($l))", "show(select('#', $m))",
		"show(unpack({ $a, $m }, 1, 5))")
}

func (g *generator) listChange() string {
	name := g.changeable(list)
	if name == "" {
		return g.local()
	}
	return strings.ReplaceAll(g.fill(2,
		"if #@ < 9 then table.insert(@, $n) end", "if #@ < 9 then @[#@ + 1] = $n end", "show(table.remove(@))", "show(table.remove(@, $i))",
		"if #@ < 9 then table.insert(@, small($n) % (#@ + 1) + 1, $n) end", "if #@ > 0 then @[#@] = nil end",
		"if #@ > 1 then @[1], @[#@] = @[#@], @[1] end", "if #@ > 0 then @[1], @[#@] = @[#@], nil end",
		"for _i = 1, #@ do @[_i] = real(@[_i]) end table.sort(@)",
		"for _i = 1, #@ do @[_i] = real(@[_i]) end table.sort(@, function(p, q) return p > q end)",
	)+" show(#@, table.maxn(@), unpack(@))", "@", name)
}

// capture keeps a function that is called when the program ends, long after its variables' blocks.
func (g *generator) capture() string {
	name := g.name()
	declaration := "local " + name + " = " + g.fill(1, "$n")
	g.declare(name, number)
	body := g.within(g.fixed, false, func() string {
		return name + " = " + name + " + 1 return " + name + g.fill(1, ", $a", ", $n", "")
	})
	return declaration + " if #later < 30 then later[#later + 1] = function() " + body + " end end"
}

// within writes the body of a function.
func (g *generator) within(fixed int, varargs bool, write func() string) string {
	outer := *g
	g.fixed, g.varargs, g.inLoop = fixed, varargs, false
	defer func() { g.fixed, g.varargs, g.inLoop = outer.fixed, outer.varargs, outer.inLoop }()
	return write()
}

func (g *generator) function() string {
	made, fixed := variable{name: g.name(), kind: function}, len(g.scope)
	if g.IntN(3) == 0 {
		made.kind, fixed = action, g.fixed
	}
	form := g.IntN(4)
	if form != 0 { // its name is in scope, and must not be used
		g.declare(made.name, -1)
	}
	first, second, varargs := g.fresh(), g.name(), g.IntN(2) == 0
	outerCost, outerRepeats := g.cost, g.repeats
	g.cost, g.repeats = 1, 1
	body := g.within(fixed, varargs, func() string {
		body, end := g.openBlock(variable{name: first}, variable{name: second})
		defer end()
		return body + g.fill(2, "", "if $a then return $n end ") + g.fill(2, "return $n", "return $n, $m", "return $c", "return ($c)",
			"return $n, $a, ($m)")
	})
	made.cost, g.cost, g.repeats = g.cost, outerCost, outerRepeats
	g.scope = append(g.scope, made)
	parameters := first + ", " + second
	if varargs {
		parameters += ", ..."
	}
	return fmt.Sprintf([]string{
		"local %s = function(%s)%s end", "local function %s(%s)%s end", "local %s function %[1]s(%s)%s end",
		"local %s do local _o = { p = {} } function _o.p:m(%s)%s end %[1]s = function(...) return _o.p:m(...) end end",
	}[form], made.name, parameters, body)
}

func (g *generator) branch() string {
	if g.IntN(6) == 0 {
		return "do" + g.block() + " end"
	}
	out := g.fill(3, "if $a then", "if $b then", "if $k then") + g.block()
	for g.IntN(4) == 0 {
		out += g.fill(2, " elseif $a then", " elseif $k then") + g.block()
	}
	if g.IntN(2) == 0 {
		out += " else" + g.block()
	}
	return out + " end"
}

func (g *generator) loop() string {
	outerLoop, outerRepeats := g.inLoop, g.repeats
	defer func() { g.inLoop, g.repeats = outerLoop, outerRepeats }()
	g.inLoop, g.repeats = true, g.repeats*5
	i, v := variable{name: g.name()}, variable{name: g.fresh(), kind: anything}
	count := variable{name: g.fresh(), kind: counter}
	counted := strings.NewReplacer("@", count.name).Replace
	switch g.IntN(8) {
	case 0, 1:
		return "for " + i.name + " = " + g.fill(1, "1, 3", "3, 1, -1", "1, 0", "0, 1, 0.25", "1, 2, 0.3", `"1", "3"`, `" 0x2 ", "010", "4"`,
			"1, small($n)",
			"small($n), 2, -1.5", "same(1, 9), same(2, 9)", "$b and 1 or 2, 3", "-1, -4, -2", "2, 3, 1 / 0", "1, 2, -1", "1, #$l",
			"1, 0 / 0") + " do" + g.block(i) + " end"
	case 2, 3: // with at most three expressions, since lua5.1 itself miscompiles a fourth
		names := []string{i.name, i.name + ", " + v.name, i.name + ", " + v.name + ", _p, _q"}[g.IntN(3)]
		with := []variable{i, v}[:min(strings.Count(names, ",")+1, 2)]
		return "for " + names + " in " + g.fill(1, "ipairs { unpack($l) }", "pairs { $n, $n }", "next, { $n, $n }", "next, { $n }, none()",
			"upto, 3",
			"upto, small($n), 2", "same(upto, 2)", "same(same)(upto, 3, 1)", "(same(upto, 1)), 2", "same(upto), same(3, 1)",
			"({ f = same }).f(upto, 2)",
			"$b and upto or upto, 2", "('abc'):gmatch('()(.)')", "same('a b'):gmatch('()%a')", "function(_, _k) if not _k then return 1 end end") +
			" do" + g.block(with...) + " end"
	case 4:
		head := counted("local @ = 0 while ") + g.fill(2, "$a", "$k", "true", "$b") + " do"
		body, end := g.openBlock(count)
		end()
		return head + body + counted("@ = @ + 1 if @ > 3 then break end end")
	case 5:
		head := counted(g.fill(2, "local @ = 0 while @ < 3 do", "local @ = 0 while ($a) and @ < 3 do", "local @ = 0 while not (@ >= 2 or $k) do"))
		body, end := g.openBlock(count)
		end()
		return head + body + counted("@ = @ + 1 end")
	case 6:
		body, end := g.openBlock(count)
		defer end()
		return counted("local @ = 0 repeat") + body + counted(g.fill(2, "@ = @ + 1 until @ > 2 or $a", "@ = @ + 1 local _d = @ > 2 until _d",
			"@ = @ + 1 local _d = @ until (function() return _d > 1 end)()",
			"@ = @ + 1 if @ > 2 then break end until $k"))
	}
	switch g.IntN(3) {
	case 0:
		return g.fill(0, "while false do", "while nil do", "while not 1 do", "while false and $a do") + g.block() + " end"
	case 1:
		return "repeat" + g.block() + " until " + g.oneOf("true", "1", "not nil", "'x' or false")
	}
	return g.oneOf("while true do break end", "repeat break until false", "while 1 do do break end end", "repeat until true",
		"for _ in upto, 2 do end")
}

// large comes near the sizes at which a compiler must change its ways.
func (g *generator) large() string {
	count := []int{48, 49, 50, 51, 99, 100, 101, 150, 260, 520}[g.IntN(10)]
	item := func() string {
		g.serial++
		return g.fill(0, strconv.Itoa(g.serial)+".5", `"s`+strconv.Itoa(g.serial)+`"`, "$n")
	}
	switch g.IntN(4) {
	case 0:
		locals := g.several(40, 90, " ", func() string { return "local " + g.fresh() + " = " + g.fill(0, "$n") })
		last := variable{name: "v" + strconv.Itoa(g.serial)}
		return "do " + locals + g.block(last) + " end"
	case 1:
		return "show(" + g.several(20, 70, " .. ", func() string { return g.fill(0, "$s", "$i") }) + ");"
	}
	fields := g.several(count, count, ", ", func() string { return g.fill(0, "", "", "", "", "", "", "", "", "k = $a; ") + item() })
	tail := g.fill(1, "", ", k = $a", ", k = same(1, 2)", ", same(7, 8)", ", k = 1, same(7, 8)", ", none()", ", k = 1, [0] = 2, 3",
		", (same(7, 8)),")
	return "do local _t = { " + fields + tail + " } show(#_t, _t.k, _t[0], _t[1], _t[2], unpack(_t, #_t - 3)) show(unpack(_t, 45, 55)) end"
}
