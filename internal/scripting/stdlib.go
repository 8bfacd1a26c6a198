package scripting

import (
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/internal/api"
)

// gopher-lua's own table and string functions can be made to run or allocate
// without bound, and some mishandle a list whose last item was set to nil.

func (m *machine) items(table *lua.LTable) (items []lua.LValue) {
	for item := table.RawGetInt(1); item != lua.LNil; item = table.RawGetInt(len(items) + 1) {
		items = append(items, item)
	}
	m.charge(2 * len(items))
	return items
}

func (m *machine) refill(table *lua.LTable, items []lua.LValue) {
	for i, item := range items {
		table.RawSetInt(i+1, item)
	}
	table.RawSetInt(len(items)+1, lua.LNil)
	m.changed(table)
}

func (m *machine) insert(L *lua.LState) int {
	table := m.writable(L.Get(1))
	m.charge(storeCost)
	if L.GetTop() < 3 {
		m.chargeHoles()
		if L.Get(2) == lua.LNil {
			m.holes++
		}
		table.RawSetInt(table.Len()+1, L.Get(2))
		m.changed(table)
		return 0
	}
	items := m.items(table)
	m.refill(table, slices.Insert(items, min(max(L.CheckInt(2), 1), len(items)+1)-1, L.Get(3)))
	return 0
}

func (m *machine) remove(L *lua.LState) int {
	table := m.writable(L.Get(1))
	items := m.items(table)
	position := L.OptInt(2, len(items))
	if position < 1 || position > len(items) {
		return 0
	}
	m.holes++
	L.Push(items[position-1])
	m.refill(table, slices.Delete(items, position-1, position))
	return 1
}

func (m *machine) join(L *lua.LState) int {
	separator, length := L.OptString(2, ""), 0
	var parts []string
	for _, item := range m.items(L.CheckTable(1)) {
		m.charge(storeCost)
		parts = append(parts, show(item))
		length += len(parts[len(parts)-1]) + len(separator)
	}
	return m.pushText(L, length, func() string { return strings.Join(parts, separator) })
}

func (m *machine) sort(L *lua.LState) int {
	table, comparator := m.writable(L.Get(1)), L.OptFunction(2, nil)
	less := func(a, b lua.LValue) bool {
		m.charge(storeCost)
		if comparator == nil {
			m.chargeText(a)
			return L.LessThan(a, b)
		}
		L.Push(comparator)
		L.Push(a)
		L.Push(b)
		L.Call(2, 1)
		defer L.Pop(1)
		return L.ToBool(-1)
	}
	items := m.items(table)
	slices.SortStableFunc(items, func(a, b lua.LValue) int {
		if less(a, b) {
			return -1
		}
		return 0
	})
	m.refill(table, items)
	return 0
}

func (m *machine) unpack(L *lua.LState) int {
	items := m.items(L.CheckTable(1))
	m.chargeValues(len(items))
	for _, item := range items {
		L.Push(item)
	}
	return len(items)
}

var directive = regexp.MustCompile(`%.`)

func (m *machine) stringFunctions() functions {
	convert := func(f func(string) string) lua.LGFunction {
		return func(L *lua.LState) int {
			m.charge(len(L.CheckString(1)) / 4)
			return m.pushText(L, len(L.CheckString(1)), func() string { return f(L.CheckString(1)) })
		}
	}
	return functions{
		"upper": convert(strings.ToUpper), "lower": convert(strings.ToLower), "format": m.format,
		"len": func(L *lua.LState) int {
			L.Push(lua.LNumber(len(L.CheckString(1))))
			return 1
		},
		"rep": func(L *lua.LState) int {
			text, count := L.CheckString(1), min(max(L.CheckInt(2), 0), maxStringBytes+1)
			return m.pushText(L, len(text)*count, func() string { return strings.Repeat(text, count) })
		},
		"sub": func(L *lua.LState) int {
			text := L.CheckString(1)
			from, to := max(position(text, L.CheckInt(2)), 1), min(position(text, L.OptInt(3, -1)), len(text))
			L.Push(lua.LString(text[min(from-1, to):to]))
			return 1
		},
		"find": func(L *lua.LState) int { // plain text, since a pattern can take for ever
			text, sought := L.CheckString(1), L.CheckString(2)
			skipped := max(position(text, L.OptInt(3, 1)), 1) - 1
			if i := strings.Index(text[skipped:], sought); i >= 0 {
				L.Push(lua.LNumber(skipped + i + 1))
				L.Push(lua.LNumber(skipped + i + len(sought)))
				return 2
			}
			L.Push(lua.LNil)
			return 1
		},
	}
}

// position reads an index into text, which counts from the end if it is negative.
func position(text string, i int) int {
	if i < 0 {
		i += len(text) + 1
	}
	return min(max(i, 0), len(text)+1)
}

func (m *machine) format(L *lua.LState) int {
	next, length := 1, len(L.CheckString(1))
	text := directive.ReplaceAllStringFunc(L.CheckString(1), func(found string) (value string) {
		m.charge(2 * storeCost)
		switch next++; found {
		case "%%":
			next, value = next-1, "%"
		case "%d":
			value = show(lua.LNumber(L.CheckInt(next)))
		case "%s":
			value = show(L.Get(next))
		default:
			api.Fail("", "string.format knows only %%s, %%d and %%%%")
		}
		if length += len(value); length > maxStringBytes {
			return ""
		}
		return value
	})
	return m.pushText(L, length, func() string { return text })
}
