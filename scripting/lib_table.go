package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/verbs"
)

// gopher-lua's own table functions can be made to run or allocate without
// bound, and some mishandle a list whose last item was set to nil.
var tableLibrary = builtins{
	"concat": (*machine).join, "insert": (*machine).insert, "maxn": (*machine).largestKey,
	"remove": (*machine).remove, "sort": (*machine).sort, "unpack": (*machine).unpack,
}

// listIndex reports whether gopher-lua keeps a key in a table's array.
func listIndex(key lua.LValue) (int, bool) {
	n, ok := key.(lua.LNumber)
	if ok && n >= 1 && n < lua.LNumber(lua.MaxArrayIndex) && n == lua.LNumber(int(n)) {
		return int(n), true
	}
	return 0, false
}

func itemAt(table *lua.LTable, i int) lua.LValue {
	if i < 1 || i >= lua.MaxArrayIndex { // where RawGetInt does not look
		return table.RawGetH(lua.LNumber(i))
	}
	return table.RawGetInt(i)
}

func (m *machine) lengthOf(table *lua.LTable) int {
	m.chargeHoles()
	return table.Len()
}

// length is the # operator.
func (m *machine) length() int {
	switch v := m.L.Get(1).(type) {
	case lua.LString:
		return m.pushInt(len(v))
	case *lua.LTable:
		return m.pushInt(m.lengthOf(v))
	}
	verbs.Fail("# counts a list, or the bytes of text", "cannot take the length of %s", typeName(m.L.Get(1)))
	return 0
}

func (m *machine) writable(value lua.LValue) *lua.LTable {
	table, ok := value.(*lua.LTable)
	if !ok {
		verbs.Fail("", "cannot store anything in %s", typeName(value))
	}
	if table.Metatable != lua.LNil {
		verbs.Fail("keep it in state, which is saved", "this table was made outside the function, and nothing may outlast a call")
	}
	return table
}

// store is an assignment to fields. It is given the table, key and value of each.
// Where two are the same field, the first wins, as in the standard Lua.
func (m *machine) store() int {
	L := m.L
fields:
	for i := 1; i < L.GetTop(); i += 3 {
		target, key, value := L.Get(i), L.Get(i+1), L.Get(i+2)
		for earlier := 1; earlier < i; earlier += 3 {
			m.charge(1)
			if m.chargeText(key); L.Get(earlier) == target && L.Get(earlier+1) == key {
				continue fields
			}
		}
		if object, ok := target.(*lua.LUserData); ok {
			m.assign(handleOf(object), show(key), value)
			continue
		}
		table := m.writable(target)
		m.set(table, key, value)
		m.changed(table)
	}
	return 0
}

func (m *machine) set(table *lua.LTable, key, value lua.LValue) {
	if i, listed := listIndex(key); listed && value == lua.LNil && i == m.lengthOf(table) {
		table.Remove(i) // which leaves no empty slot to pay for
		return
	}
	m.chargeStore(table, key, value)
	m.L.RawSet(table, key, value)
}

func (m *machine) insert() int {
	table, count := m.writable(m.tableArg(1)), m.L.GetTop()
	if count != 2 && count != 3 {
		verbs.Fail("a call that gives several values, such as gsub, needs brackets around it",
			"table.insert takes a list, perhaps a position, and one value")
	}
	end, value := m.lengthOf(table)+1, m.L.Get(count)
	position := end
	if count == 3 {
		position = m.intArg(2)
	}
	if position >= 1 && position <= end {
		m.charge(storeCost + (end-position)/4 + m.holes/8)
		if table.Insert(position, value); value == lua.LNil {
			m.holes++
		}
	} else {
		for i := end; i > position; i-- {
			m.set(table, lua.LNumber(i), itemAt(table, i-1))
		}
		m.set(table, lua.LNumber(position), value)
	}
	m.changed(table)
	return 0
}

func (m *machine) remove() int {
	table := m.writable(m.tableArg(1))
	length := m.lengthOf(table)
	position := m.intArgOr(2, length)
	if position < 1 || position > length {
		return 0
	}
	m.charge(storeCost + (length-position)/4)
	item := table.Remove(position)
	m.changed(table)
	return m.push(item)
}

func (m *machine) join() int {
	table, separator := m.tableArg(1), ""
	if m.given(2) {
		separator = m.textArg(2)
	}
	var parts []string
	for i, last := m.intArgOr(3, 1), m.intArgOr(4, m.lengthOf(table)); i <= last; i++ {
		m.charge(storeCost)
		text, ok := m.toText(itemAt(table, i))
		if !ok {
			verbs.Fail("", "table.concat joins text and numbers, and item %d is %s", i, typeName(itemAt(table, i)))
		}
		parts = append(parts, text)
	}
	return m.pushJoined(parts, separator)
}

func (m *machine) largestKey() int {
	table, largest := m.tableArg(1), lua.LNumber(0)
	m.chargeHoles()
	table.ForEach(func(key, _ lua.LValue) {
		m.charge(2)
		if n, ok := key.(lua.LNumber); ok {
			largest = max(largest, n)
		}
	})
	return m.push(largest)
}

// sort is stable, so that its result does not hang on an algorithm.
func (m *machine) sort() int {
	table := m.writable(m.tableArg(1))
	less := func(a, b lua.LValue) bool {
		m.charge(storeCost)
		m.chargeText(a)
		return m.L.LessThan(a, b)
	}
	if m.given(2) {
		comparator := m.functionArg(2)
		less = func(a, b lua.LValue) bool { return lua.LVAsBool(m.result(comparator, a, b)) }
	}
	length := m.lengthOf(table)
	m.charge(2 * length)
	items := make([]lua.LValue, length)
	for i := range items {
		items[i] = table.RawGetInt(i + 1)
	}
	slices.SortStableFunc(items, func(a, b lua.LValue) int {
		if less(a, b) {
			return -1
		}
		return 0
	})
	for i, item := range items {
		table.RawSetInt(i+1, item)
	}
	m.changed(table)
	return 0
}

func (m *machine) unpack() int {
	table := m.tableArg(1)
	first, last := m.intArgOr(2, 1), m.intArgOr(3, m.lengthOf(table))
	count := max(last-first+1, 0)
	m.chargeValues(count)
	for i := range count {
		m.L.Push(itemAt(table, first+i))
	}
	return count
}
