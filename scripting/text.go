package scripting

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/verbs"
)

// show prints a value the same on every run.
func show(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LString:
		return string(v)
	case lua.LNumber:
		return numberText(float64(v))
	case *lua.LUserData:
		return handleOf(v).Label()
	case *lua.LTable, *lua.LFunction:
		return value.Type().String()
	}
	return value.String()
}

// toText converts what can be joined to text: text, a number or a game object.
func (m *machine) toText(value lua.LValue) (string, bool) {
	switch v := value.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber, *lua.LUserData:
		m.charge(numeralCost)
		return show(v), true
	}
	return "", false
}

func checkTextLength(length int64) {
	if length > maxStringBytes {
		verbs.Fail("", "text can be at most %d KB", maxStringBytes>>10)
	}
}

// write adds to text that is being made, and pays for it first.
func (m *machine) write(out *strings.Builder, text string) {
	checkTextLength(int64(out.Len() + len(text)))
	m.charge(1 + len(text)/(bytesPerStep/2)) // a builder may take twice the room
	out.WriteString(text)
}

func (m *machine) pushText(text string) int {
	m.charge(storeCost)
	return m.push(lua.LString(text))
}

// pushJoined pays for joining parts before it does so.
func (m *machine) pushJoined(parts []string, separator string) int {
	length := int64(len(separator)) * int64(max(len(parts)-1, 0))
	for _, part := range parts {
		length += int64(len(part))
	}
	checkTextLength(length)
	m.charge(len(parts) + int(length)/bytesPerStep)
	return m.pushText(strings.Join(parts, separator))
}

// concat is the .. operator, for a whole chain at once.
func (m *machine) concat() int {
	parts := make([]string, 0, 8)
	for i := 1; i <= m.L.GetTop(); i++ {
		text, ok := m.toText(m.L.Get(i))
		if !ok {
			verbs.Fail("test first that it is there, or put it in tostring(...)", "cannot join %s to text", typeName(m.L.Get(i)))
		}
		parts = append(parts, text)
	}
	return m.pushJoined(parts, "")
}
