package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/verbs"
)

// An object is a game object as Lua holds it, in one piece of memory.
type object struct {
	userdata lua.LUserData
	handle   verbs.Handle
}

func (o *object) hold(handle verbs.Handle, metatable *lua.LTable) *lua.LUserData {
	o.handle, o.userdata.Value, o.userdata.Metatable = handle, &o.handle, metatable
	return &o.userdata
}

func handleOf(userdata *lua.LUserData) verbs.Handle { return *userdata.Value.(*verbs.Handle) }

// wrap returns an object that lasts until the machine is given back.
func (m *machine) wrap(handle verbs.Handle) *lua.LUserData {
	identity, compared := handle.Identity()
	if !compared {
		return m.handles.next().hold(handle, m.objects)
	}
	userdata := m.wrapped[identity]
	if userdata == nil {
		userdata = m.handles.next().hold(handle, m.objects)
		m.wrapped[identity] = userdata
	}
	return userdata
}

// An arena saves a short hook from allocating. Its memory can be reused because nothing outlasts a call.
type arena[T any] struct {
	slots [16]T
	used  int
}

func (a *arena[T]) next() *T {
	if a.used == len(a.slots) {
		return new(T)
	}
	a.used++
	return &a.slots[a.used-1]
}
