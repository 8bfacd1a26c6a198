// Package scripting runs the Lua in packs, in a sandbox.
//
// A script sees only an allow-list of globals and the declared API. It has
// budgets in steps and bytes, never in time, so that a replay fails or passes
// just as play did. Nothing outlasts a call but saved state, which lets all the
// games on one catalog share a pool of Lua machines.
//
// Package content and its packtest are its only intended users.
//
// The manual does not list this package, so it may change in any release.
package scripting

import (
	"sync"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// Limits on scripts.
const (
	maxFileBytes   = 64 << 10
	maxStringBytes = 64 << 10
	maxCallSteps   = 500_000   // for one hook, with all that it sets off
	maxLoadSteps   = 6_500_000 // for compiling and running all the files of users' packs
	maxValues      = 250       // that a function takes or returns
	maxProblems    = 20        // that are reported in one file
	compileCost    = 2         // steps for a byte
)

// Modules finds the files that scripts import.
type Modules interface {
	Module(importer *tree.File, name string) (*tree.File, error)
}

// A Program is all the Lua of one set of packs.
type Program struct {
	packs Modules

	modules  sync.Map // *chunk by file name
	byName   sync.Map // *chunk by file name, for errors
	found    sync.Map // *tree.File by importKey
	machines sync.Pool

	functions sync.Map // *function by number
	numbered  atomic.Int32

	// Until Seal is called, one goroutine and one machine do all the work, and it is counted.
	sealed    bool
	loader    *machine
	loadSteps int
}

// New returns a program whose imports are found in packs.
func New(packs Modules) *Program {
	p := &Program{packs: packs}
	p.machines.New = func() any { return newMachine(p) }
	return p
}

// Seal ends the loading of packs. From then on any goroutine may use the program.
func (p *Program) Seal() {
	p.sealed = true
	if p.loader != nil {
		p.machines.Put(p.loader)
		p.loader = nil
	}
}

func (p *Program) spend(steps int) {
	if !p.sealed {
		p.loadSteps += steps
	}
}

// Exhausted reports whether loading has used up its steps.
func (p *Program) Exhausted() bool { return !p.sealed && p.loadSteps > maxLoadSteps }

func overLoad(file *tree.File) *tree.Problem {
	return file.At(0, 0).Problem("the Lua of these packs takes more than %g million steps to load", maxLoadSteps/1e6)
}

// allowance returns the steps that a file may take to load.
func (p *Program) allowance(file *tree.File) int {
	if p.Exhausted() {
		panic(overLoad(file))
	}
	return maxCallSteps
}

// An importKey is all that decides which file an import gives.
type importKey struct {
	pack, name string
	byTest     bool
}

func (p *Program) find(importer *tree.File, name string) (*tree.File, error) {
	key := importKey{importer.Pack, tree.Normal(name), importer.Test}
	if file, ok := p.found.Load(key); ok {
		return file.(*tree.File), nil
	}
	file, err := p.packs.Module(importer, name)
	if err == nil {
		p.found.Store(key, file)
	}
	return file, err
}

// with lends out a machine. One on which anything went wrong is not reused.
func (p *Program) with(use func(*machine)) {
	m := p.loader
	if m == nil {
		m = p.machines.Get().(*machine)
	} else {
		p.loader = nil
	}
	m.budget = budget{steps: maxCallSteps}
	use(m)
	m.wrapped, m.links, m.keyed = emptied(m.wrapped), emptied(m.links), emptied(m.keyed)
	m.frames.used, m.handles.used = 0, 0
	if p.sealed {
		p.machines.Put(m)
	} else {
		p.loader = m
	}
}

// emptied drops a map that has grown, since clearing it would be slow for good.
func emptied[K comparable, V any](m map[K]V) map[K]V {
	if len(m) > 64 {
		return map[K]V{}
	}
	if len(m) > 0 {
		clear(m)
	}
	return m
}

// LoadSteps is what compiling and running the files has cost so far.
func (p *Program) LoadSteps() int { return p.loadSteps }

// Evaluate runs a file, and returns the entry of that kind that it declares.
func (p *Program) Evaluate(file *tree.File, kind catalog.Kind) (entry *tree.Node, err error) {
	c, err := p.compile(file)
	if err != nil {
		return nil, err
	}
	defer catch(&err)
	p.with(func(m *machine) {
		loaded := m.instance(c)
		table, _ := loaded.value.(*lua.LTable)
		want := "osr." + pack.Kinds[kind]
		switch declared := m.declared[table]; {
		case declared == "":
			panic(file.AtLine(max(c.outline.lineOr(0), 1), "").Problem("this file does not return an entry").Hint("end it with return " + want + " { ... }"))
		case declared != want:
			panic(file.AtLine(c.outline.lineOr(1), declared).Problem("this is in the folder for %s, and so must be %s", kind, want))
		}
		entry = m.entryTree(c, loaded)
	})
	return entry, nil
}

// Check compiles and runs a module, for its problems.
func (p *Program) Check(file *tree.File) (err error) {
	c, err := p.module(file)
	if err != nil {
		return err
	}
	defer catch(&err)
	p.with(func(m *machine) { m.instance(c) })
	return nil
}

func (p *Program) module(file *tree.File) (*chunk, error) {
	if known, ok := p.modules.Load(file.Name); ok {
		return known.(*chunk), nil
	}
	c, err := p.compile(file)
	if err != nil {
		return nil, err
	}
	known, _ := p.modules.LoadOrStore(file.Name, c)
	return known.(*chunk), nil
}

// catch turns the panic that a located problem travels as into an error.
func catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case *tree.Problem:
		*err = cause
	case tree.Problems:
		*err = cause
	default:
		panic(cause)
	}
}
