package kernel

import (
	"slices"

	"github.com/osr/osr/engine/event"
)

// Hush takes the routine events, from first on, out of the report. Hooks have heard them.
func (w *World) Hush(first int, routine func(event.Event) bool) {
	w.events = w.events[:first+len(slices.DeleteFunc(w.events[first:], routine))]
}

// Summarize reports an event that stands for some that were hushed, and so is heard by no hook.
func (w *World) Summarize(e event.Event) {
	if err := event.Stamp(e); err != nil {
		w.Fail(err)
	}
	w.events = append(w.events, e)
}

// HalfSpent reports whether the command under way has used half of the work or the events that it may.
func (w *World) HalfSpent() bool { return w.steps > maxSteps/2 || len(w.events) > maxEvents/2 }
