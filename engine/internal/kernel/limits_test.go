package kernel_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func mustered(t *testing.T) *kernel.World {
	t.Helper()
	cat, err := content.Load(content.Example("starter"))
	if err != nil {
		t.Fatal(err)
	}
	w, err := kernel.NewWorld(cat, catalog.DefaultRules(), dice.SeedOf(1))
	if err == nil {
		err = w.Muster(cat.Party("novices").Members)
	}
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// A pack that floods a command runs out of steps first, so these limits are met directly.
func TestEventsAndPacksAreBounded(t *testing.T) {
	for want, flood := range map[string]func(*kernel.World){
		"more than 250000 events": func(w *kernel.World) {
			for {
				w.Emit(&event.BattleStarted{})
			}
		},
		"more than 10000 things": func(w *kernel.World) {
			sword := w.NewItem(w.Catalog.Item("sword_plus_1"), 1)
			w.Party[0].Inventory.Items = slices.Repeat([]*kernel.Item{sword}, 10_000)
			w.Stow(w.Party[0], kernel.Loot{Items: []*kernel.Item{sword}})
		},
	} {
		w := mustered(t)
		if _, err := w.Record(func() { flood(w) }); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}
