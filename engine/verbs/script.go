package verbs

import (
	"sync"

	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

// Body is the point at which an entry's own run function is called.
var Body = kernel.Body

// A Script is a function that the rules can call as a hook.
type Script func(Call)

// MarshalJSON lets an entry that has a script be written as JSON, which has no functions.
func (Script) MarshalJSON() ([]byte, error) { return []byte("{}"), nil }

// Run makes s a [kernel.Runner].
func (s Script) Run(w *kernel.World, self *kernel.Owner, it *kernel.Moment, point hook.Point) {
	s(Call{World: w, Self: self, It: it, Point: point})
}

// A Machine runs the hooks that a running script sets off, which it knows by number.
type Machine func(script int, call Call)

// Run makes m a [kernel.Machine].
func (m Machine) Run(script int, w *kernel.World, self *kernel.Owner, it *kernel.Moment, point hook.Point) {
	m(script, Call{World: w, Self: self, It: it, Point: point})
}

// A Frame is room for a call and its arguments, which whoever runs scripts can reuse.
type Frame struct {
	Call
	self kernel.Owner // a copy, since the script may hold it while other hooks run
}

// Enter begins a call of a script that was written in a pack, and returns the self and the it of its hook.
func (f *Frame) Enter(call Call, pack string) (self, it Handle) {
	f.Call, f.Pack, f.self = call, pack, *call.Self
	return Handle{selfType, &f.self}, Handle{argumentTypes()[call.Point], call.It}
}

// argumentTypes gives the type of the second argument of each hook point.
var argumentTypes = sync.OnceValue(func() (byPoint []*Type) {
	for _, point := range hook.All() {
		byPoint = append(byPoint, types[point.It])
	}
	return byPoint
})
