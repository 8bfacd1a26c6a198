package scripting

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/internal/api"
)

// What memory costs, in steps. A table's first key takes gopher-lua nearly 3 KB.
const (
	tableCost    = 12
	firstKeyCost = 140
	storeCost    = 6
	valueCost    = 16 // of one that crosses to or from the game
	verbCost     = 20
	bytesPerStep = 16
)

// A budget is what one call may still do.
type budget struct {
	steps int
	// gopher-lua walks past a table's empty slots to find its length or its next key.
	holes int
	// It walks every variable that a live function shares, at each return.
	shared []*lua.Upvalue
}

var stopped = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

// Done is called by gopher-lua before each instruction.
func (m *machine) Done() <-chan struct{} {
	if m.steps -= 1 + len(m.shared)/32; m.steps < 0 {
		return stopped
	}
	return nil
}

var errSpent = errors.New("this script has run too long, or used too much memory")

// Err is why the machine has stopped.
func (m *machine) Err() error { return errSpent }

// charge takes steps for work that gopher-lua counts as one.
func (m *machine) charge(steps int) {
	if m.steps -= steps; m.steps < 0 {
		api.Fail("", "%v", errSpent)
	}
}

// chargeText pays for comparing, hashing or parsing a value, if it is text.
func (m *machine) chargeText(value lua.LValue) {
	if text, ok := value.(lua.LString); ok {
		m.charge(len(text) / 8)
	}
}

func (m *machine) chargeHoles() { m.charge(m.holes / 8) }

// metered makes a built-in function pay for its arguments.
func (m *machine) metered(f lua.LGFunction) lua.LGFunction {
	return func(L *lua.LState) int {
		m.charge(2 + L.GetTop())
		for i := range L.GetTop() {
			m.chargeText(L.Get(i + 1))
		}
		return f(L)
	}
}

func (m *machine) operand(L *lua.LState) int {
	m.steps--
	m.chargeText(L.Get(1))
	return 1
}

func (m *machine) moved(L *lua.LState) int {
	m.charge(L.CheckInt(1))
	return 0
}

func (m *machine) measured(*lua.LState) int {
	m.chargeHoles()
	return 1
}

func (m *machine) values(L *lua.LState) int {
	m.chargeValues(L.GetTop())
	return L.GetTop()
}

func (m *machine) chargeValues(count int) {
	m.charge(count)
	if count > maxValues {
		api.Fail("pass a table", "a function can take or return at most %d values", maxValues)
	}
}

func (m *machine) closure(L *lua.LState) int {
	fn := L.CheckFunction(1)
	m.shared = slices.DeleteFunc(m.shared, (*lua.Upvalue).IsClosed)
	for _, upvalue := range fn.Upvalues {
		if !upvalue.IsClosed() && !slices.Contains(m.shared, upvalue) {
			m.shared = append(m.shared, upvalue)
		}
	}
	m.charge(storeCost + len(fn.Upvalues)*(3+len(m.shared)/16))
	return 1
}

// newTable is given a table, and how many keys were written in its constructor.
func (m *machine) newTable(L *lua.LState) int {
	table := L.CheckTable(1)
	m.charge(tableCost + table.MaxN() + 2*storeCost*L.CheckInt(2))
	if L.CheckInt(2) > 0 {
		m.charge(2 * tableCost)
	}
	m.holes += max(L.CheckInt(3)-table.MaxN(), 0)
	L.SetTop(1)
	return 1
}

// key charges for the empty slots that gopher-lua makes below a numeric key.
func (m *machine) key(L *lua.LState) int {
	m.chargeKey(L.Get(1), 0)
	m.charge(firstKeyCost)
	return 1
}

func (m *machine) chargeKey(key lua.LValue, length int) {
	if n, ok := key.(lua.LNumber); ok && n > lua.LNumber(length) && n < lua.LNumber(lua.MaxArrayIndex) {
		m.charge(3 * (int(n) - length))
		m.holes += int(n) - length - 1
	}
	m.chargeText(key)
	m.charge(storeCost)
}

// chargeStore pays for setting a key of a table.
func (m *machine) chargeStore(table *lua.LTable, key, value lua.LValue) {
	length := 0
	if n, ok := key.(lua.LNumber); ok && n >= 1 && n < lua.LNumber(lua.MaxArrayIndex) && n == lua.LNumber(int(n)) {
		if table.RawGetInt(int(n)) != lua.LNil || table.RawGetInt(int(n)-1) != lua.LNil {
			length = int(n)
		}
	} else if !m.keyed[table] {
		m.keyed[table] = true
		m.charge(firstKeyCost)
	}
	m.chargeKey(key, length)
	if value == lua.LNil {
		m.holes++
	}
}

func (m *machine) next(L *lua.LState) int {
	m.chargeHoles()
	m.chargeText(L.Get(2))
	key, value := L.CheckTable(1).Next(L.Get(2))
	m.chargeText(key)
	m.charge(2)
	L.Push(key)
	if key == lua.LNil {
		return 1
	}
	L.Push(value)
	return 2
}

func (m *machine) pairs(L *lua.LState) int {
	table := L.CheckTable(1)
	L.Push(L.Env.RawGetString("next"))
	L.Push(table)
	L.Push(lua.LNil)
	return 3
}
