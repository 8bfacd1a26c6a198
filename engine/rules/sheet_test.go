package rules_test

import (
	"slices"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/rules"
)

func fromSheet(t *testing.T, sheet catalog.Sheet) *rules.Creature {
	t.Helper()
	cat, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	w, err := rules.NewWorld(cat, rules.DefaultRules(), dice.SeedOf(1))
	if err != nil {
		t.Fatal(err)
	}
	sheet.MaxHP, sheet.Scores = 4, catalog.Scores{STR: 9, INT: 9, WIS: 9, DEX: 9, CON: 9, CHA: 9}
	c, err := w.FromSheet(&sheet)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestACharacterHasTheSizeOfItsClass(t *testing.T) {
	for class, want := range map[string]string{"halfling": "small", "fighter": "medium"} {
		if got := fromSheet(t, catalog.Sheet{ClassID: class}).Size(); got != want {
			t.Errorf("a %s is %s, want %s", class, got, want)
		}
	}
}

func TestASheetKeepsValuables(t *testing.T) {
	want := []catalog.Valuable{{Kind: "jewellery", Name: "Silver bell", GP: 500, Weight: 10}}
	c := fromSheet(t, catalog.Sheet{ClassID: "thief", Valuables: want})
	if got := c.Sheet().Valuables; c.Inventory.WorthCP() != 50_000 || !slices.Equal(got, want) {
		t.Errorf("it holds %d cp in value, and writes down %v", c.Inventory.WorthCP(), got)
	}
}
