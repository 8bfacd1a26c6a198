package scripting

import (
	"errors"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// members gives the names in each of the sandbox's libraries, in order.
var members = map[string][]string{
	"math":   sortedNames(mathLibrary, slices.Collect(maps.Keys(mathConstants))...),
	"string": sortedNames(stringLibrary),
	"table":  sortedNames(tableLibrary),
	"osr":    sortedNames(nil, append(slices.Collect(maps.Values(pack.Kinds)), "import", "test")...),
}

var globalNames = sortedNames(baseLibrary, append(slices.Collect(maps.Keys(members)), "game")...)

func sortedNames(functions builtins, others ...string) []string {
	return slices.Sorted(slices.Values(slices.AppendSeq(others, maps.Keys(functions))))
}

func (m *machine) installGlobals() {
	env := m.L.Env
	for name, f := range guards {
		env.RawSetString(name, m.bind(f))
	}
	for name, f := range baseLibrary {
		env.RawSetString(name, m.metered(name, f))
	}
	env.RawSetString("game", new(object).hold(verbs.HandleOf(verbs.Game), m.objects))
	for name, functions := range map[string]builtins{"math": mathLibrary, "string": stringLibrary, "table": tableLibrary, "osr": osrLibrary()} {
		env.RawSetString(name, m.library(name, functions))
	}
	m.nextItem = m.bind((*machine).step)

	ofText := m.L.CreateTable(0, len(textArithmetic)+1)
	ofText.RawSetString("__index", env.RawGetString("string"))
	for event, f := range textArithmetic {
		ofText.RawSetString(event, m.bind(f))
	}
	m.L.SetMetatable(lua.LString(""), ofText)
}

func (m *machine) bind(f builtin) *lua.LFunction {
	return m.L.NewFunction(func(*lua.LState) int { return f(m) })
}

// metered binds a function that a script can name, which pays for its arguments.
func (m *machine) metered(name string, f builtin) *lua.LFunction {
	return m.L.NewFunction(func(L *lua.LState) int {
		m.charge(2 + L.GetTop())
		m.running = name
		return f(m)
	})
}

// library makes a read-only table of functions, in which a slip is an error.
func (m *machine) library(name string, functions builtins) *lua.LTable {
	table := m.L.CreateTable(0, len(members[name]))
	for _, member := range members[name] {
		if f := functions[member]; f != nil {
			table.RawSetString(member, m.metered(name+"."+member, f))
		} else {
			table.RawSetString(member, lua.LNumber(mathConstants[member]))
		}
	}
	strict := m.L.CreateTable(0, 1)
	strict.RawSetString("__index", m.bind(func(m *machine) int {
		key := show(m.L.Get(2))
		verbs.Fail(suggestMember(name, key), "there is no %s.%.100s", name, key)
		return 0
	}))
	table.Metatable = strict
	return table
}

// suggestMember says what to use for something that a library does not have.
func suggestMember(library, name string) string {
	if hint := instead(library + "." + name); hint != "" {
		return hint
	}
	return tree.Suggest(name, members[library])
}

func osrLibrary() builtins {
	functions := builtins{"import": (*machine).importModule, "test": (*machine).declareTest}
	for _, singular := range pack.Kinds {
		functions[singular] = func(m *machine) int {
			table, ok := m.L.Get(1).(*lua.LTable)
			if !ok || m.L.GetTop() != 1 || len(m.loading) == 0 {
				verbs.Fail("write return osr."+singular+" { ... }", "osr.%s takes one table, at the top of a file", singular)
			}
			m.declared[table] = "osr." + singular
			return 1
		}
	}
	return functions
}

func (m *machine) importModule() int {
	if len(m.loading) == 0 || m.host != nil {
		verbs.Fail("", "osr.import works only at the top of a file")
	}
	m.chargeText(m.L.Get(1))
	file, err := m.program.find(m.loading[len(m.loading)-1].file, m.textArg(1))
	if problem, located := errors.AsType[*tree.Problem](err); located && problem.File != "" {
		panic(problem)
	} else if located {
		verbs.Fail(problem.Suggestion, "%s", problem.Message)
	}
	c, err := m.program.module(file)
	if err != nil {
		panic(err)
	}
	if slices.Contains(m.loading, c) || len(m.loading) > tree.MaxDepth/2 {
		verbs.Fail("", "%s imports itself, or imports go more than %d deep", file.Name, tree.MaxDepth/2)
	}
	m.charge(firstKeyCost)
	return m.push(m.instance(c).value)
}
