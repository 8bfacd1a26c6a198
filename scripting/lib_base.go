package scripting

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/verbs"
)

var baseLibrary = builtins{
	"assert": (*machine).assert, "error": (*machine).raise, "print": (*machine).print, "select": (*machine).pick,
	"next": (*machine).next, "unpack": (*machine).unpack, "tonumber": (*machine).readNumber,
	"ipairs":   func(m *machine) int { return m.push(m.nextItem, m.tableArg(1), lua.LNumber(0)) },
	"pairs":    func(m *machine) int { return m.push(m.L.Env.RawGetString("next"), m.tableArg(1), lua.LNil) },
	"type":     func(m *machine) int { return m.push(typeNames[m.valueArg(1).Type()]) },
	"tostring": func(m *machine) int { return m.pushText(show(m.valueArg(1))) },
}

// typeNames saves type an allocation.
var typeNames = [...]lua.LValue{
	lua.LTNil: lua.LString("nil"), lua.LTBool: lua.LString("boolean"), lua.LTNumber: lua.LString("number"), lua.LTString: lua.LString("string"),
	lua.LTFunction: lua.LString("function"), lua.LTUserData: lua.LString("userdata"), lua.LTTable: lua.LString("table"),
}

func (m *machine) assert() int {
	switch {
	case lua.LVAsBool(m.valueArg(1)):
	case m.given(2):
		verbs.Fail("", "%.1000s", show(m.L.Get(2)))
	default:
		verbs.Fail("", "assertion failed!")
	}
	return m.L.GetTop()
}

func (m *machine) raise() int {
	panic(m.blame(m.caller(m.intArgOr(2, 1)).Problem("%.1000s", show(m.L.Get(1))), false))
}

func (m *machine) print() int {
	parts := make([]string, m.L.GetTop())
	for i := range parts {
		value := m.L.Get(i + 1)
		parts[i] = show(value)
		if value.Type() == lua.LTTable {
			if data, err := verbs.Flatten(m.fromLua(value, 0).Node()).MarshalJSON(); err == nil {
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

// pick is select.
func (m *machine) pick() int {
	count := m.L.GetTop() - 1
	if m.L.Get(1) == lua.LString("#") {
		return m.pushInt(count)
	}
	n := m.intArg(1)
	switch {
	case n == 0 || n < -count:
		m.badArgument(1, `"#", or the place of a value`)
	case n < 0:
		return -n
	}
	return max(count-n+1, 0)
}

func (m *machine) readNumber() int {
	var n float64
	var ok bool
	switch base := m.intArgOr(2, 10); {
	case base == 10:
		n, ok = m.toNumber(m.valueArg(1))
	case base < 2 || base > 36:
		m.badArgument(2, "a base from 2 to 36")
	default:
		text := m.textArg(1)
		m.charge(len(text))
		n, ok = parseInBase(text, base)
	}
	if !ok {
		return m.push(lua.LNil)
	}
	return m.pushNumber(n)
}

func (m *machine) next() int {
	table, key := m.tableArg(1), m.L.Get(2)
	m.chargeHoles()
	m.chargeText(key)
	if i, listed := listIndex(key); listed && table.RawGetInt(i) == lua.LNil && i > table.Len() {
		// table.remove has shortened the list, and from past its end gopher-lua skips a key.
		if key = lua.LNumber(table.Len()); key == lua.LNumber(0) {
			key = lua.LNil
		}
	}
	key, value := table.Next(key)
	if m.chargeText(key); key == lua.LNil {
		return m.push(key)
	}
	return m.push(key, value)
}

// step is what ipairs gives a loop to call.
func (m *machine) step() int {
	m.running = "ipairs"
	table, i := m.tableArg(1), m.intArg(2)+1
	item := itemAt(table, i)
	if item == lua.LNil {
		return 0
	}
	return m.push(lua.LNumber(i), item)
}
