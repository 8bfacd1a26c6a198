package verbs

import (
	"sync"

	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

// A Fault stops a rule in which content has failed. It passes through any script that set the rule off.
type Fault = kernel.Fault

// Body is the point at which an entry's own run function is called.
var Body = kernel.Body

// The arguments with which the rules run a script, named for a package that cannot import the rules.
type (
	World  = kernel.World
	Owner  = kernel.Owner
	Moment = kernel.Moment
)

// A Frame is room for a call and its arguments, which whoever runs scripts can reuse.
type Frame struct {
	Call
	self kernel.Owner // a copy, since the script may hold it while other hooks run
}

// Enter begins a call of a script that was written in a pack, and returns the self and the it of its hook.
func (f *Frame) Enter(pack string, w *World, owner *Owner, m *Moment, point hook.Point) (self, it Handle) {
	f.Call, f.self = Call{World: w, Self: owner, It: m, Point: point, Pack: pack}, *owner
	return Handle{selfType, &f.self}, Handle{argumentTypes()[point], m}
}

// argumentTypes gives the type of the second argument of each hook point.
var argumentTypes = sync.OnceValue(func() (byPoint []*Type) {
	for _, point := range hook.All() {
		byPoint = append(byPoint, types[point.It])
	}
	return byPoint
})
