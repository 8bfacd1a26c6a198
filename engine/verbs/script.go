package verbs

import (
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

// A Fault stops a rule in which content has failed. It passes through any script that set the rule off.
type Fault = kernel.Fault

// Body is the point at which an entry's own run function is called.
var Body = kernel.Body

// A Script is a function of a pack, which the rules call at a hook point.
type Script struct {
	pack string
	do   func(Call)
}

// NewScript returns a script that was written in a pack.
func NewScript(pack string, do func(Call)) Script { return Script{pack, do} }

// Run is how the rules call the script.
func (s *Script) Run(w *kernel.World, self *kernel.Owner, it *kernel.Moment, point hook.Point) {
	s.do(Call{World: w, Self: self, It: it, Point: point, Pack: s.pack})
}

// A Frame is room for a call and its arguments, which whoever runs scripts can reuse.
type Frame struct {
	Call
	self kernel.Owner // a copy, since the script may hold it while other hooks run
}

// Enter begins a call, and returns the self and the it of its hook.
func (f *Frame) Enter(call Call) (self, it Handle) {
	f.Call, f.self = call, *call.Self
	return Handle{selfType, &f.self}, Handle{types[call.Point.Info().It], call.It}
}
