package kernel

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
)

// Work is counted in steps, and never in time, so that a replay fails or passes
// just as play did. A step is about as much as one instruction of Lua.
const (
	maxSteps  = 20_000_000 // in one call of Record
	maxEvents = 250_000    // likewise
	maxKept   = 32 << 20   // bytes of state, effects and items in one world

	hookSteps   = 12
	eventSteps  = 30
	itemSteps   = 100
	itemBytes   = 250
	smallReport = 256 // events, which are not worth weighing
)

// A meter counts the work of one call of Record.
type meter struct {
	running bool
	steps   int
	grown   bool           // content has added to what the world keeps
	suspect *catalog.Entry // the latest entry to run, of the latest pack
}

// An excess is a limit that content has passed.
type excess struct{ error }

// Exceed stops the rule under way because content has passed a limit. The
// [Fault] names the entry that is likeliest to be the cause.
func (w *World) Exceed(format string, args ...any) { w.Fail(excess{fmt.Errorf(format, args...)}) }

// Spend counts work that content can multiply, and stops the rule under way if
// there has been too much.
func (w *World) Spend(steps int) {
	if w.meter.steps += steps; w.meter.steps > maxSteps {
		w.overspend()
	}
}

func (w *World) overspend() {
	if w.meter.running {
		w.Exceed("one command took more than %d million steps", maxSteps/1_000_000)
	}
}

// Spent returns the steps of the latest call of [World.Record].
func (w *World) Spent() int { return w.meter.steps }

func (w *World) suspect(origin *catalog.Entry) {
	if origin != nil && (w.meter.suspect == nil || origin.PackOrder >= w.meter.suspect.PackOrder) {
		w.meter.suspect = origin
	}
}

// PassedLimit reports whether the fault is a limit that content has passed.
func (f *Fault) PassedLimit() bool {
	_, passed := errors.AsType[excess](f)
	return passed
}

// Instigator returns the running entry of the latest pack, or nil if all are the SRD's.
func (w *World) Instigator() (latest *catalog.Entry) {
	for _, entry := range w.chain {
		if entry.PackOrder > 0 && (latest == nil || entry.PackOrder >= latest.PackOrder) {
			latest = entry
		}
	}
	return latest
}

// blame gives a place to a limit that was passed outside any script.
func (w *World) blame(fault *Fault) *Fault {
	culprit := cmp.Or(w.meter.suspect, w.Setting)
	if !fault.PassedLimit() || culprit == nil {
		return fault
	}
	return &Fault{culprit.Place.Problem("%v", fault)}
}

// spendOn counts an event, and in a flood of them its size too.
func (w *World) spendOn(e event.Event) {
	w.Spend(eventSteps)
	if len(w.events) > smallReport {
		encoded, _ := json.Marshal(e) // one that cannot be encoded takes no room
		w.Spend(len(encoded) / 2)
	}
}

// audit bounds what piles up over many commands.
func (w *World) audit() {
	kept := weighStates(w.states)
	for _, e := range w.Ledger.Effects {
		kept += e.State.Weight() + e.Def.Weight
	}
	weigh := func(item *Item) (found bool) {
		kept += item.bytes()
		return false
	}
	w.Scene.Lying(weigh)
	for _, c := range slices.Concat(w.creatures, w.absent) {
		if c.template != nil {
			kept += c.template.Weight
		}
		kept += weighStates(c.State) + itemBytes*(len(c.Memorized)+len(c.Inventory.Valuables))
		c.Inventory.FindLike(weigh)
	}
	if kept > maxKept {
		w.Exceed("this game's state, effects and items would take more than %d MB", maxKept>>20)
	}
}

// bytes is about the memory that an item takes, with all that is in it.
func (i *Item) bytes() int {
	bytes := itemBytes + 16*len(i.Spells) + weighStates(i.State)
	for _, p := range i.Parcels {
		bytes += itemBytes * len(p.Valuables)
		for _, inside := range p.Items {
			bytes += inside.bytes()
		}
	}
	return bytes
}

func weighStates(states map[string]catalog.Value) (bytes int) {
	for _, state := range states {
		bytes += state.Weight()
	}
	return bytes
}
