package scripting

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/verbs"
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
		verbs.Fail("", "%v", errSpent)
	}
}

// chargeText pays for comparing, hashing or parsing a value, if it is text.
func (m *machine) chargeText(value lua.LValue) {
	if text, ok := value.(lua.LString); ok {
		m.charge(len(text) / 8)
	}
}

func (m *machine) chargeHoles() { m.charge(m.holes / 8) }

func (m *machine) operand() int {
	m.steps--
	m.chargeText(m.L.Get(1))
	return 1
}

func (m *machine) moved() int {
	m.charge(m.L.CheckInt(1))
	return 0
}

func (m *machine) values() int {
	m.chargeValues(m.L.GetTop())
	return m.L.GetTop()
}

func (m *machine) chargeValues(count int) {
	if count > maxValues {
		verbs.Fail("pass a table", "a function can take or return at most %d values", maxValues)
	}
	m.charge(count)
}

func (m *machine) closure() int {
	fn := m.L.CheckFunction(1)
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
func (m *machine) newTable() int {
	table := m.L.CheckTable(1)
	m.charge(tableCost + table.MaxN() + 2*storeCost*m.L.CheckInt(2))
	if m.L.CheckInt(2) > 0 {
		m.charge(2 * tableCost)
	}
	m.holes += max(m.L.CheckInt(3)-table.MaxN(), 0)
	m.L.SetTop(1)
	return 1
}

// key charges for the empty slots that gopher-lua makes below a numeric key.
func (m *machine) key() int {
	m.chargeKey(m.L.Get(1), 0)
	m.charge(firstKeyCost)
	return 1
}

func (m *machine) chargeKey(key lua.LValue, length int) {
	if i, listed := listIndex(key); listed && i > length {
		m.charge(3 * (i - length))
		m.holes += i - length - 1
	}
	m.chargeText(key)
	m.charge(storeCost)
}

// chargeStore pays for setting a key of a table.
func (m *machine) chargeStore(table *lua.LTable, key, value lua.LValue) {
	length := 0
	if i, listed := listIndex(key); listed {
		if table.RawGetInt(i) != lua.LNil || table.RawGetInt(i-1) != lua.LNil {
			length = i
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
