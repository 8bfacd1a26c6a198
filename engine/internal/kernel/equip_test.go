package kernel_test

import (
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/kernel"
)

func TestAnEffectThatAWornItemStartsAtSpawnEndsWithIt(t *testing.T) {
	cat, err := content.Load(fstest.MapFS{
		"pack.toml":       {Data: []byte(`name = "a"`)},
		"items/band.toml": {Data: []byte("magic = 'ring'\non.spawn.effect = { modify.ac = 1 }")},
	})
	if err != nil {
		t.Fatal(err)
	}
	w, _ := kernel.NewWorld(cat, catalog.DefaultRules(), dice.SeedOf(1))
	scores := catalog.Scores{STR: 9, INT: 9, WIS: 9, DEX: 9, CON: 9, CHA: 9}
	c, err := w.FromSheet(&catalog.Sheet{ClassID: "fighter", MaxHP: 4, Scores: scores, Equipped: []string{"a/band"}})
	if err != nil {
		t.Fatal(err)
	}
	worn := 0
	_, err = w.Record(func() {
		w.Join(c)
		worn = c.AC()
		w.Unequip(c, c.Inventory.Rings[0])
	})
	if err != nil || worn != 8 || c.AC() != 9 {
		t.Errorf("AC is %d with the ring and %d without: %v", worn, c.AC(), err)
	}
}
