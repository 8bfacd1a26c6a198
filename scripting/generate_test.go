package scripting_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// A generator writes Lua programs that end, and print much of what they work out.
// It keeps off the differences that the reference lists, and off what the manual leaves open.
type generator struct {
	*rand.Rand
	scope   []variable
	fixed   int  // how many of them the function at hand may not change
	varargs bool // whether it has "..."
	inLoop  bool
	depth   int // of statements
	repeats int // how often the statement at hand may run
	cost    int // of the function so far
	serial  int
}

type kind int

const (
	number   kind = iota
	text          // with no \0
	anything      // but a table or a function
	list          // of numbers, with no gaps
	record        // with the numbers x and y, and the method add
	function      // of two numbers and more, which changes nothing, and returns a number and more
	action        // which may change variables, and so is called only where the order is plain
	counter       // a number that only its loop changes
)

type variable struct {
	name string
	kind kind
	cost int
}

const prelude = `local function show(...)
  local parts = {}
  for i = 1, select("#", ...) do
    local v = select(i, ...)
    parts[i] = v ~= v and "nan" or type(v) == "number" and ("%.17g"):format(v + 0) or type(v) == "string" and ("%q"):format(v)
      or (v == nil or type(v) == "boolean") and tostring(v) or type(v)
  end
  print(table.concat(parts, " "))
  return ...
end
local function same(...) return ... end
local function none() end
local function real(n) if n ~= n then return 0 end return n end
local function small(n) if n > -1e6 and n < 1e6 then return math.floor(n) % 7 end return 1 end
local function upto(n, i) i = (i or 0) + 1 if i <= n then return i, i * 2 end end
local function record(x, y) return { x = x, y = y, add = function(self, n, ...) return self.x + n, ... end } end
local later = {}
`

// finished is printed by each program, before a last statement that may fail.
const finished = "finished"

func generate(seed uint64) string {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 51)), repeats: 1}
	var program strings.Builder
	program.WriteString(prelude)
	for range 4 + g.IntN(10) {
		program.WriteString(g.statement() + "\n")
	}
	for _, v := range g.visible(number, text, anything) {
		program.WriteString("show(" + v.name + ")\n")
	}
	program.WriteString("for i = 1, #later do show(later[i]()) end print('" + finished + "')\n")
	if g.IntN(2) == 0 {
		program.WriteString(g.risk() + "\n")
	}
	return program.String()
}

func (g *generator) oneOf(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) word(choices string) string { return g.oneOf(strings.Fields(choices)...) }

func (g *generator) several(least, most int, separator string, each func() string) string {
	parts := make([]string, least+g.IntN(most-least+1))
	for i := range parts {
		parts[i] = each()
	}
	return strings.Join(parts, separator)
}

// fill picks a template, and replaces each $ and letter in it from left to right.
func (g *generator) fill(depth int, templates ...string) string {
	var out strings.Builder
	for rest := g.oneOf(templates...); ; {
		plain, after, found := strings.Cut(rest, "$")
		if out.WriteString(plain); !found {
			return out.String()
		}
		out.WriteString(g.part(after[0], depth))
		rest = after[1:]
	}
}

func (g *generator) visible(kinds ...kind) (found []variable) {
	return g.visibleFrom(0, kinds...)
}

func (g *generator) visibleFrom(first int, kinds ...kind) (found []variable) {
	for i, v := range g.scope {
		hidden := slices.ContainsFunc(g.scope[i+1:], func(later variable) bool { return later.name == v.name })
		if i >= first && !hidden && slices.Contains(kinds, v.kind) {
			found = append(found, v)
		}
	}
	return found
}

// pick returns one of some variables that is cheap enough to use here, or "".
func (g *generator) pick(among []variable) string {
	if among == nil {
		return ""
	}
	v := among[g.IntN(len(among))]
	if g.cost+g.repeats*v.cost > 3000 {
		return ""
	}
	g.cost += g.repeats * v.cost
	return v.name
}

func (g *generator) changeable(k kind) string { return g.pick(g.visibleFrom(g.fixed, k)) }

// name is often one that is in use, so that variables hide one another.
func (g *generator) name() string {
	if g.IntN(3) == 0 {
		return g.word("a b c goto")
	}
	return g.fresh()
}

func (g *generator) fresh() string {
	g.serial++
	return "v" + strconv.Itoa(g.serial)
}

func (g *generator) declare(name string, k kind) {
	g.scope = append(g.scope, variable{name: name, kind: k})
}

// block writes statements, in whose scope are some new variables.
func (g *generator) block(with ...variable) string {
	body, end := g.openBlock(with...)
	defer end()
	if g.inLoop && g.IntN(6) == 0 {
		return body + " break"
	}
	return body
}

// openBlock leaves the block's variables in scope until end is called.
func (g *generator) openBlock(with ...variable) (body string, end func()) {
	outer := len(g.scope)
	g.scope = append(g.scope, with...)
	g.depth++
	body = g.several(0, max(5-g.depth, 1), "\n", g.statement)
	return "\n" + body + "\n", func() { g.scope, g.depth = g.scope[:outer], g.depth-1 }
}
