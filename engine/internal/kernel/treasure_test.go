package kernel_test

import (
	"testing"

	"github.com/osr/osr/engine/internal/kernel"
)

func TestRolledMagicItemsAreIssuedAndCounted(t *testing.T) {
	w := mustered(t)
	var loot kernel.Loot
	events, err := w.Record(func() { loot.Items = w.RollMagicItem("sword", true) })
	if err != nil || len(events) != 0 || len(loot.Items) != 1 || w.Spent() == 0 {
		t.Fatalf("got %d items and %d events in %d steps, and the error %v", len(loot.Items), len(events), w.Spent(), err)
	}
	if err := w.LinkLoot(&loot); err != nil {
		t.Error(err)
	}
}
