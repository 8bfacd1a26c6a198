package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// A link ties a table that was read from state to its place there, so that
// self.state.seen[id] = true is kept, as anyone would expect.
type link struct {
	state verbs.Handle
	key   string
	root  *lua.LTable
	known verbs.Value // what the state held when root last matched it
}

// follow links value, and each table inside it.
func (m *machine) follow(value lua.LValue, l *link) {
	if table, ok := value.(*lua.LTable); ok && table.Metatable == lua.LNil {
		m.chargeHoles()
		m.links[table] = l
		table.ForEach(func(_, item lua.LValue) { m.follow(item, l) })
	}
}

// assign sets a key of a game object, which only a state allows.
func (m *machine) assign(object verbs.Handle, key string, value lua.LValue) {
	host := m.game()
	converted := m.fromLua(value, 0).Node() // this refuses a table that contains itself
	checkKeys(value)
	host.Set(object, key, converted)
	m.charge(host.Spent())
	m.tie(object, key, value)
}

// tie links value, if it is a table, to a key of a state.
func (m *machine) tie(object verbs.Handle, key string, value lua.LValue) {
	if root, ok := value.(*lua.LTable); ok && object.IsState() {
		m.follow(root, &link{object, key, root, verbs.Flatten(m.game().Get(object, key).Node())})
	}
}

// changed carries a change of a table into the state that it came from, if any.
func (m *machine) changed(table *lua.LTable) {
	l := m.links[table]
	if l == nil {
		return
	}
	m.charge(l.known.Weight() / 4)
	if !tree.Equal(l.known, verbs.Flatten(m.game().Get(l.state, l.key).Node())) {
		verbs.Fail("read it from state again", "state.%s has changed since this table was read from it", l.key)
	}
	m.assign(l.state, l.key, l.root)
}

// checkKeys refuses the keys that would come back from a save as something else.
func checkKeys(value lua.LValue) {
	table, ok := value.(*lua.LTable)
	if !ok {
		return
	}
	count, named := 0, 0
	table.ForEach(func(key, item lua.LValue) {
		count++
		if key.Type() == lua.LTString {
			named++
		}
		checkKeys(item)
	})
	for i := 1; named < count && i <= count; i++ {
		if table.RawGetInt(i) == lua.LNil {
			verbs.Fail("use who.id for a creature, and tostring for a number", "a table in state is a list with no gaps, or has only text for keys")
		}
	}
}
