package scripting

import (
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/verbs"
)

// A builtin is a function of the sandbox. It reads its arguments from the
// machine, pushes its results, and returns how many there are.
type builtin func(m *machine) int

type builtins map[string]builtin

// maxIndex bounds a whole-number argument, so that sums of two fit any platform's int.
const maxIndex = 1_000_000_000

func typeName(value lua.LValue) string {
	if value.Type() == lua.LTUserData {
		return "game object"
	}
	return value.Type().String()
}

// badArgument stops the builtin that is running.
func (m *machine) badArgument(n int, want string) {
	got := typeName(m.L.Get(n))
	switch value := m.L.Get(n).(type) {
	case lua.LNumber:
		got = show(value)
	case lua.LString:
		got = fmt.Sprintf("%.40q", string(value))
	}
	if n > m.L.GetTop() {
		got = "missing"
	}
	verbs.Fail("", "argument %d of %s must be %s, and is %s", n, m.running, want, got)
}

func (m *machine) given(n int) bool { return m.L.Get(n) != lua.LNil }

func (m *machine) valueArg(n int) lua.LValue {
	if n > m.L.GetTop() {
		m.badArgument(n, "a value")
	}
	return m.L.Get(n)
}

func (m *machine) numberArg(n int) float64 {
	number, ok := m.toNumber(m.L.Get(n))
	if !ok {
		m.badArgument(n, "a number")
	}
	return number
}

// intArg drops any fraction.
func (m *machine) intArg(n int) int {
	number := m.numberArg(n)
	if math.IsNaN(number) {
		m.badArgument(n, "a number")
	}
	return int(min(max(number, -maxIndex), maxIndex))
}

func (m *machine) intArgOr(n, otherwise int) int {
	if !m.given(n) {
		return otherwise
	}
	return m.intArg(n)
}

func (m *machine) textArg(n int) string {
	text, ok := m.toText(m.L.Get(n))
	if !ok || m.L.Get(n).Type() == lua.LTUserData {
		m.badArgument(n, "text")
	}
	return text
}

func (m *machine) tableArg(n int) *lua.LTable {
	table, ok := m.L.Get(n).(*lua.LTable)
	if !ok {
		m.badArgument(n, "a table")
	}
	return table
}

func (m *machine) functionArg(n int) *lua.LFunction {
	fn, ok := m.L.Get(n).(*lua.LFunction)
	if !ok {
		m.badArgument(n, "a function")
	}
	return fn
}

func (m *machine) push(values ...lua.LValue) int {
	for _, value := range values {
		m.L.Push(value)
	}
	return len(values)
}

// result calls a function, and returns its first result.
func (m *machine) result(fn *lua.LFunction, args ...lua.LValue) lua.LValue {
	m.charge(storeCost)
	m.L.Push(fn)
	m.L.Call(m.push(args...), 1)
	value := m.L.Get(-1)
	m.L.Pop(1)
	return value
}
