package scripting

import (
	"context"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// A Host is what the objects of a script stand for. In a hook it is an [verbs.Call].
type Host interface {
	Read(object verbs.Handle, field *verbs.Member) verbs.Datum
	// Get is Read by name, which may also be a key of a record or an event.
	Get(object verbs.Handle, name string) verbs.Datum
	Set(object verbs.Handle, key string, value verbs.Value)
	Invoke(object verbs.Handle, verb *verbs.Member, args verbs.Args) verbs.Datum
	// Spent returns, and forgets, the work done by the costlier verbs.
	Spent() int
	Print(text string)
}

// A machine is one Lua state.
type machine struct {
	context.Context // its Done counts steps

	L       *lua.LState
	program *Program
	host    Host
	nested  verbs.Machine
	running string // the name of the latest builtin, for its errors
	budget

	instances map[*chunk]*instance
	loading   []*chunk
	declared  map[*lua.LTable]string // what osr.spell and the like were given
	tests     []Test
	frozen    *lua.LTable    // the metatable of what was built at load
	objects   *lua.LTable    // the metatable of game objects
	nextItem  *lua.LFunction // what ipairs returns
	verbs     map[*verbs.Member]*lua.LFunction
	keyed     map[*lua.LTable]bool // those that have paid for a first key in this call
	links     map[*lua.LTable]*link
	wrapped   map[verbs.Identity]*lua.LUserData // so that one creature is always the same value
	frames    arena[verbs.Frame]
	handles   arena[object]
}

// An instance is a file as one machine has run it.
type instance struct {
	value     lua.LValue
	functions []*lua.LFunction
	holes     int // in its tables
}

func newMachine(p *Program) *machine {
	m := &machine{
		Context: context.Background(), program: p,
		L:         lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 200, RegistrySize: 256, RegistryMaxSize: 16384, RegistryGrowStep: 1024}),
		instances: map[*chunk]*instance{}, declared: map[*lua.LTable]string{},
		verbs: map[*verbs.Member]*lua.LFunction{}, wrapped: map[verbs.Identity]*lua.LUserData{}, links: map[*lua.LTable]*link{},
		keyed: map[*lua.LTable]bool{},
	}
	// gopher-lua's own would write a traceback, which is slow and can itself panic.
	m.L.Panic = func(L *lua.LState) { panic(&lua.ApiError{Object: L.Get(-1)}) }
	m.nested, m.frozen = m.runNested, m.L.NewTable()
	m.objects = m.L.SetFuncs(m.L.NewTable(), map[string]lua.LGFunction{"__index": m.index})
	m.installGlobals()
	m.L.SetContext(m)
	return m
}

// call runs a function for a host. An error leaves as a panic with its place.
// No error is caught inside Lua, since gopher-lua corrupts closures when one is.
func (m *machine) call(host Host, fn *lua.LFunction, args ...lua.LValue) {
	outer := m.host
	m.host = host
	defer m.locate()
	m.L.Push(fn)
	m.L.Call(m.push(args...), 0)
	m.host = outer
}

// instance runs a file once on this machine, at no cost to the call under way,
// which must go the same way whatever the machine has run before.
func (m *machine) instance(c *chunk) *instance {
	loaded := m.instances[c]
	if loaded == nil {
		loaded = m.load(c)
	}
	m.holes += loaded.holes
	return loaded
}

func (m *machine) load(c *chunk) *instance {
	host, outer := m.host, m.budget
	m.host, m.loading, m.budget = nil, append(m.loading, c), budget{steps: m.program.allowance(c.file)}
	granted := m.steps
	defer func() { m.program.spend(granted - m.steps); m.budget = outer }()
	defer m.locate()
	m.L.Push(m.L.NewFunctionFromProto(c.proto))
	m.L.Call(0, 1)
	loaded := &instance{value: m.L.Get(-1), holes: m.holes}
	m.L.Pop(1)
	m.freeze(loaded, loaded.value, map[lua.LValue]bool{}, 0)
	m.instances[c], m.loading = loaded, m.loading[:len(m.loading)-1]
	m.host = host
	return loaded
}

// freeze makes all that a file has built read-only, and lists its functions.
func (m *machine) freeze(loaded *instance, value lua.LValue, seen map[lua.LValue]bool, depth int) {
	table, isTable := value.(*lua.LTable)
	fn, isFunction := value.(*lua.LFunction)
	m.charge(1)
	if !isTable && !isFunction || seen[value] {
		return
	}
	seen[value] = true
	if depth > maxSyntaxDepth {
		verbs.Fail("", "tables are nested more than %d deep", maxSyntaxDepth)
	}
	if isTable {
		if table.Metatable == lua.LNil {
			table.Metatable = m.frozen
		}
		for key, item := table.Next(lua.LNil); key != lua.LNil; key, item = table.Next(key) {
			m.chargeText(key)
			m.freeze(loaded, key, seen, depth+1)
			m.freeze(loaded, item, seen, depth+1)
		}
		return
	}
	loaded.functions = append(loaded.functions, fn)
	if !fn.IsG {
		m.refuseOuterWrites(fn.Proto)
	}
	for _, upvalue := range fn.Upvalues {
		m.freeze(loaded, upvalue.Value(), seen, depth+1)
	}
}

func (m *machine) refuseOuterWrites(proto *lua.FunctionProto) {
	m.charge(codeSize(proto) / 8)
	if variable, line := outerWrite(proto, func(int) bool { return true }); variable != "" {
		panic(m.program.fileOf(proto.SourceName).AtLine(line, variable).
			Problem("%q was declared outside this function, and nothing may outlast a call", variable).Hint("keep it in state, which is saved"))
	}
}

func (p *Program) fileOf(name string) *tree.File {
	c, _ := p.byName.Load(name)
	return c.(*chunk).file
}

func (m *machine) game() Host {
	if m.host == nil {
		verbs.Fail("move this inside a function", "the game can be used only inside a hook, not while a file is loading")
	}
	return m.host
}

func (m *machine) index(L *lua.LState) int {
	object, key := handleOf(L.CheckUserData(1)), show(L.Get(2))
	member := object.Type.Member(key)
	if member != nil && member.Verb {
		L.Push(m.verb(member))
		return 1
	}
	host := m.game()
	var value lua.LValue
	if member != nil {
		value = m.toLua(host.Read(object, member))
	} else {
		value = m.toLua(host.Get(object, key))
	}
	L.Push(value)
	m.charge(6 + host.Spent())
	m.tie(object, key, value)
	return 1
}

func (m *machine) verb(member *verbs.Member) *lua.LFunction {
	if m.verbs[member] == nil {
		m.verbs[member] = m.L.NewFunction(func(L *lua.LState) int {
			object, _ := L.Get(1).(*lua.LUserData)
			if object == nil || handleOf(object).Type.Member(member.Name) != member {
				verbs.Fail("write :"+member.Name+" in place of ."+member.Name, "%s is a verb, and is called with a colon", member.Name)
			}
			args := make(verbs.Args, L.GetTop()-1, max(L.GetTop()-1, len(member.Params)))
			for i := range args {
				args[i] = m.fromLua(L.Get(i+2), 0)
			}
			host := m.game()
			result := host.Invoke(handleOf(object), member, args)
			m.charge(verbCost + host.Spent())
			L.Push(m.toLua(result))
			return 1
		})
	}
	return m.verbs[member]
}
