package kernel

import (
	"slices"

	"github.com/osr/osr/engine/event"
)

// teaching are the faults of a use that show what an item is for: it would have worked, had it been aimed or told rightly.
var teaching = []string{
	"items.use.target_required", "items.use.battle_only", "items.use.no_effect", "magic.cast.target_count", "rule.bad_argument",
}

// CheckExperiment returns the reason against trying out an unidentified item, which never depends on what it is.
func (w *World) CheckExperiment(user *Creature, item *Item) *event.Rejection {
	if item.def.Magic == "scroll" && !w.Scene.Lit() {
		return event.Reject("exploration.action.requires_light").With("character", user.ID)
	}
	return nil
}

// Fumble ends an experiment that set nothing off, for the reason given. It spends nothing of the item.
func (w *World) Fumble(user *Creature, item *Item, reason *event.Rejection) {
	tried := &event.ItemTried{Header: Coded("items.experiment.failed"), CharacterID: user.ID, InstanceID: item.ID, DisplayName: item.Label()}
	if !slices.Contains(teaching, reason.Code) {
		w.Emit(tried)
		return
	}
	tried.Code = "items.experiment.understood"
	w.Emit(tried)
	w.Identify(user, item)
}
