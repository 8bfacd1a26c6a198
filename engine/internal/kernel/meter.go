package kernel

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
)

// Work is counted in steps, and never in time, so that a replay fails or passes
// just as play did. A step is about as much as one instruction of Lua.
const (
	maxSteps  = 20_000_000 // in one call of Record
	maxEvents = 250_000    // likewise

	hookSteps   = 12
	eventSteps  = 30
	itemSteps   = 100
	smallReport = 256 // events, which are not worth weighing
)

// A meter counts the work of one call of Record, stops it at a limit, and says who is to blame.
type meter struct {
	// Setting, if set, is blamed for a limit that is passed while no entry has run.
	Setting *catalog.Entry

	running bool
	steps   int
	apart   int            // calls of [World.Apart] under way
	grown   bool           // content has added to what the world keeps
	culprit *catalog.Entry // the latest entry to run, of the latest pack
}

func (m *meter) startMeter() { *m = meter{Setting: m.Setting, running: true} }

// maxApart bounds the scripts' budgets that are open at once, and so their memory.
const maxApart = 3

// Apart runs what a script only lets happen, such as time passing or monsters coming.
// The hooks that it sets off have budgets of their own, as they do when no script is running.
func (w *World) Apart(run func()) {
	if outer := w.Machine; w.apart < maxApart {
		w.Machine, w.apart = nil, w.apart+1
		defer func() { w.Machine, w.apart = outer, w.apart-1 }()
	}
	run()
}

// A Fault is a failure of content in mid-rule, such as an error in a script.
type Fault struct{ Err error }

func (f *Fault) Error() string { return f.Err.Error() }

// Unwrap returns the cause.
func (f *Fault) Unwrap() error { return f.Err }

// Fail stops the rule under way: [World.Record] returns err in a [Fault].
func (m *meter) Fail(err error) { panic(&Fault{err}) }

// An excess is a limit that content has passed.
type excess struct{ error }

// Exceed stops the rule under way because content has passed a limit. The
// [Fault] names the entry that is likeliest to be the cause.
func (m *meter) Exceed(format string, args ...any) { m.Fail(excess{fmt.Errorf(format, args...)}) }

// Spend counts work that content can multiply, and stops the rule under way if
// there has been too much.
func (m *meter) Spend(steps int) {
	if m.steps += steps; m.steps > maxSteps {
		m.overspend()
	}
}

func (m *meter) overspend() {
	if m.running {
		m.Exceed("one command took more than %d million steps", maxSteps/1_000_000)
	}
}

// Spent returns the steps of the latest call of [World.Record].
func (m *meter) Spent() int { return m.steps }

func (m *meter) suspect(origin *catalog.Entry) {
	if origin != nil && (m.culprit == nil || origin.PackOrder >= m.culprit.PackOrder) {
		m.culprit = origin
	}
}

// PassedLimit reports whether the fault is a limit that content has passed.
func (f *Fault) PassedLimit() bool {
	_, passed := errors.AsType[excess](f)
	return passed
}

// blame gives a place to a limit that was passed outside any script.
func (m *meter) blame(fault *Fault) *Fault {
	culprit := cmp.Or(m.culprit, m.Setting)
	if !fault.PassedLimit() || culprit == nil {
		return fault
	}
	return &Fault{culprit.Place.Problem("%v", fault)}
}

// spendOn counts an event, and in a flood of them its size too.
func (m *meter) spendOn(e event.Event, earlier int) {
	m.Spend(eventSteps)
	if earlier > smallReport {
		encoded, _ := json.Marshal(e) // one that cannot be encoded takes no room
		m.Spend(len(encoded) / 2)
	}
}
