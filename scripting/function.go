package scripting

import (
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// A function is a handle on one function of a file.
type function struct {
	number int // in its program
	chunk  *chunk
	index  int // among those that the file's result holds
	place  tree.Place
}

func newFunction(c *chunk, index int, place tree.Place) *function {
	f := &function{int(c.program.numbered.Add(1)), c, index, place}
	c.program.functions.Store(f.number, f)
	return f
}

func (f *function) Place() tree.Place { return f.place }

// Run is how the rules call the function as a hook.
func (f *function) Run(w *verbs.World, self *verbs.Owner, it *verbs.Moment, point hook.Point) {
	if w.Machine != nil {
		w.Machine.Run(f.number, w, self, it, point)
		return
	}
	var err error
	spent := 0
	defer func() {
		w.Machine = nil
		if err != nil {
			w.Fail(err)
		}
	}()
	defer catch(&err)
	f.chunk.program.with(func(m *machine) {
		w.Machine = m
		m.runHook(f, w, self, it, point)
		spent = maxCallSteps - m.steps
	})
	w.Spend(spent)
}

// Run calls a hook that the running script has set off.
func (m *machine) Run(number int, w *verbs.World, self *verbs.Owner, it *verbs.Moment, point hook.Point) {
	f, _ := m.program.functions.Load(number)
	m.runHook(f.(*function), w, self, it, point)
}

func (m *machine) runHook(f *function, w *verbs.World, self *verbs.Owner, it *verbs.Moment, point hook.Point) {
	frame := m.frames.next()
	first, second := frame.Enter(f.chunk.file.Pack, w, self, it, point)
	m.call(&frame.Call, m.instance(f.chunk).functions[f.index], m.wrap(first), m.wrap(second))
}
