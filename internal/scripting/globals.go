package scripting

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/internal/api"
	"github.com/osr/osr/internal/library"
	"github.com/osr/osr/internal/tree"
)

var (
	fromBase    = []string{"ipairs", "select", "type"}
	globalNames = append([]string{"osr", "game", "math", "string", "table", "print", "tostring", "tonumber", "error", "assert", "unpack", "pairs", "next"}, fromBase...)
)

type functions = map[string]lua.LGFunction

func (m *machine) installGlobals() {
	L := m.L
	L.Push(L.NewFunction(lua.OpenBase))
	L.Call(0, 0)
	base, env := L.G.Global, L.NewTable()
	for _, name := range fromBase {
		env.RawSetString(name, base.RawGetString(name))
	}
	L.Env, L.G.Global = env, env
	L.SetFuncs(env, functions{
		guardConcat: m.concat, guardStore: m.store, guardTable: m.newTable, guardKey: m.key,
		guardMoves: m.moved, guardOperand: m.operand, guardLength: m.measured, guardValues: m.values, guardClosure: m.closure,
		"print": m.print, "tostring": m.metered(toString), "tonumber": m.metered(toNumber), "error": raise, "assert": assert,
		"unpack": m.unpack, "pairs": m.pairs, "next": m.next,
	})
	env.RawSetString("game", m.wrap(api.Game))
	env.RawSetString("osr", m.library("osr", m.osrFunctions()))
	env.RawSetString("math", m.library("math", mathFunctions))
	env.RawSetString("table", m.library("table", functions{"insert": m.insert, "remove": m.remove, "concat": m.join, "sort": m.sort, "unpack": m.unpack}))
	env.RawSetString("string", m.library("string", m.stringFunctions()))
	methods := L.NewTable()
	methods.RawSetString("__index", env.RawGetString("string"))
	L.SetMetatable(lua.LString(""), methods)
}

// library makes a read-only table of functions, in which a slip is an error.
func (m *machine) library(name string, members functions) *lua.LTable {
	table, names := m.L.NewTable(), slices.Sorted(maps.Keys(members))
	for _, member := range names {
		table.RawSetString(member, m.L.NewFunction(m.metered(members[member])))
	}
	table.Metatable = m.L.SetFuncs(m.L.NewTable(), functions{"__index": func(L *lua.LState) int {
		key := L.Get(2).String()
		suggestion := tree.Suggest(key, names)
		if name == "math" && key == "random" {
			suggestion = `roll dice with game:roll("1d6")`
		}
		api.Fail(suggestion, "there is no %s.%s", name, key)
		return 0
	}})
	return table
}

func (m *machine) osrFunctions() functions {
	members := functions{"import": m.importModule, "test": m.declareTest}
	for _, singular := range library.Kinds {
		members[singular] = func(L *lua.LState) int {
			table, ok := L.Get(1).(*lua.LTable)
			if !ok || L.GetTop() != 1 || len(m.loading) == 0 {
				api.Fail("write return osr."+singular+" { ... }", "osr.%s takes one table, at the top of a file", singular)
			}
			m.declared[table] = "osr." + singular
			return 1
		}
	}
	return members
}

func (m *machine) importModule(L *lua.LState) int {
	if len(m.loading) == 0 || m.host != nil {
		api.Fail("", "osr.import works only at the top of a file")
	}
	file, err := m.program.find(m.loading[len(m.loading)-1].file.Pack, L.CheckString(1))
	if problem, located := errors.AsType[*tree.Problem](err); located && problem.File != "" {
		panic(problem)
	} else if located {
		api.Fail(problem.Suggestion, "%s", problem.Message)
	}
	c, err := m.program.module(file)
	if err != nil {
		panic(err)
	}
	if slices.Contains(m.loading, c) || len(m.loading) > tree.MaxDepth/2 {
		api.Fail("", "%s imports itself, or imports go more than %d deep", file.Name, tree.MaxDepth/2)
	}
	m.charge(firstKeyCost)
	L.Push(m.instance(c).value)
	return 1
}

// show prints a value the same on every run.
func show(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LNumber:
		if math.Abs(float64(v)) < 1e15 && float64(v) == math.Floor(float64(v)) {
			return strconv.FormatInt(int64(v), 10)
		}
		return strconv.FormatFloat(float64(v), 'g', 14, 64)
	case *lua.LUserData:
		return api.Label(v.Value.(api.Value))
	case *lua.LTable, *lua.LFunction:
		return value.Type().String()
	}
	return value.String()
}

func (m *machine) pushText(L *lua.LState, length int, build func() string) int {
	if length > maxStringBytes {
		api.Fail("", "text can be at most %d KB", maxStringBytes>>10)
	}
	m.charge(storeCost + length/bytesPerStep)
	L.Push(lua.LString(build()))
	return 1
}

func (m *machine) concat(L *lua.LState) int {
	for i := 1; i <= 2; i++ {
		if kind := L.Get(i).Type(); kind == lua.LTNil || kind == lua.LTTable || kind == lua.LTFunction {
			api.Fail("", "cannot join %s to text", kind)
		}
	}
	a, b := show(L.Get(1)), show(L.Get(2))
	return m.pushText(L, len(a)+len(b), func() string { return a + b })
}

func (m *machine) writable(value lua.LValue) *lua.LTable {
	table, ok := value.(*lua.LTable)
	if !ok {
		api.Fail("", "cannot store anything in %s", value.Type())
	}
	if table.Metatable != lua.LNil {
		api.Fail("keep it in state, which is saved", "this table was made outside the function, and nothing may outlast a call")
	}
	return table
}

func (m *machine) store(L *lua.LState) int {
	if object, ok := L.Get(1).(*lua.LUserData); ok {
		m.assign(object.Value.(api.Value), show(L.Get(2)), L.Get(3))
		return 0
	}
	table := m.writable(L.Get(1))
	m.chargeStore(table, L.Get(2), L.Get(3))
	L.RawSet(table, L.Get(2), L.Get(3))
	m.changed(table)
	return 0
}

func (m *machine) print(L *lua.LState) int {
	parts := make([]string, L.GetTop())
	for i := range parts {
		parts[i] = show(L.Get(i + 1))
		if L.Get(i+1).Type() == lua.LTTable {
			if data, err := api.Flatten(m.fromLua(L.Get(i+1), 0)).MarshalJSON(); err == nil {
				parts[i] = string(data)
			}
		}
		m.charge(20 + len(parts[i])/bytesPerStep)
	}
	if m.host != nil {
		m.host.Print(strings.Join(parts, " "))
		m.charge(m.host.Spent())
	}
	return 0
}

func toString(L *lua.LState) int {
	L.Push(lua.LString(show(L.Get(1))))
	return 1
}

func toNumber(L *lua.LState) int {
	if n, err := strconv.ParseFloat(strings.TrimSpace(show(L.Get(1))), 64); err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) {
		L.Push(lua.LNumber(n))
	} else {
		L.Push(lua.LNil)
	}
	return 1
}

func raise(L *lua.LState) int {
	api.Fail("", "%.1000s", show(L.Get(1)))
	return 0
}

func assert(L *lua.LState) int {
	if !L.ToBool(1) {
		api.Fail("", "%.1000s", L.OptString(2, "an assertion failed"))
	}
	return L.GetTop()
}

func numeric(f func(float64) float64) lua.LGFunction {
	return func(L *lua.LState) int {
		L.Push(lua.LNumber(f(float64(L.CheckNumber(1)))))
		return 1
	}
}

func fold(f func(a, b float64) float64) lua.LGFunction {
	return func(L *lua.LState) int {
		result := float64(L.CheckNumber(1))
		for i := 2; i <= L.GetTop(); i++ {
			result = f(result, float64(L.CheckNumber(i)))
		}
		L.Push(lua.LNumber(result))
		return 1
	}
}

var mathFunctions = functions{
	"floor": numeric(math.Floor), "ceil": numeric(math.Ceil), "abs": numeric(math.Abs), "sqrt": numeric(math.Sqrt),
	"min": fold(math.Min), "max": fold(math.Max),
}
