package api

import (
	"github.com/osr/osr/internal/engine/hookpoint"
	"github.com/osr/osr/internal/engine/kernel"
)

// A Fault stops a rule in which content has failed. It passes through any script that set the rule off.
type Fault = kernel.Fault

// A Script is a function of a pack, which the rules call at a hook point.
type Script struct {
	Pack string
	Do   func(*Call)
}

// Run is how the rules call the script.
func (s *Script) Run(w *kernel.World, self *kernel.Owner, it *kernel.Moment, point hookpoint.Point) {
	s.Do(&Call{World: w, Self: self, It: it, Point: point, Pack: s.Pack})
}
