package scripting

import (
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// A function is a handle on one function of a file.
type function struct {
	verbs.Script
	number int // in its program
	chunk  *chunk
	index  int // among those that the file's result holds
	place  tree.Place
}

func newFunction(c *chunk, index int, place tree.Place) *function {
	f := &function{nil, int(c.program.numbered.Add(1)), c, index, place}
	f.Script = f.run
	c.program.functions.Store(f.number, f)
	return f
}

func (f *function) Place() tree.Place { return f.place }

// run is how the rules call the function as a hook.
func (f *function) run(call verbs.Call) {
	w := call.World
	if w.Machine != nil {
		w.Machine.Run(f.number, w, call.Self, call.It, call.Point)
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
		w.Machine = m.nested
		m.runHook(f, call)
		spent = maxCallSteps - m.steps
	})
	w.Spend(spent)
}

// runNested calls a hook that the running script has set off.
func (m *machine) runNested(number int, call verbs.Call) {
	f, _ := m.program.functions.Load(number)
	m.runHook(f.(*function), call)
}

func (m *machine) runHook(f *function, call verbs.Call) {
	frame := m.frames.next()
	first, second := frame.Enter(call, f.chunk.file.Pack)
	m.call(&frame.Call, m.instance(f.chunk).functions[f.index], m.wrap(first), m.wrap(second))
}
