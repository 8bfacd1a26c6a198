package sim_test

import (
	"slices"
	"testing"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

func TestArchersComeWithArrows(t *testing.T) {
	fight := skeletonsAndNovices(t)
	fight.Tactic, fight.Distance, fight.Party.Members[2].Equipped = "", 140, []string{"short_bow"}
	shot := false
	_, err := fight.Trial(1, func(_ *session.Session, events []event.Event) {
		shot = shot || slices.ContainsFunc(events, func(e event.Event) bool { return e.Head().Type == "item_consumed" })
	})
	if err != nil || !shot || fight.Party.Members[2].Carried != nil {
		t.Errorf("shot is %v, the sheet now carries %v, and the error is %v", shot, fight.Party.Members[2].Carried, err)
	}
}
