package rules_test

import (
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/rules"
)

func TestACharacterHasTheSizeOfItsClass(t *testing.T) {
	cat, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	w, err := rules.NewWorld(cat, rules.DefaultRules(), dice.SeedOf(1))
	if err != nil {
		t.Fatal(err)
	}
	for class, want := range map[string]string{"halfling": "small", "fighter": "medium"} {
		c, err := w.FromSheet(&catalog.Sheet{ClassID: class, MaxHP: 4, Scores: catalog.Scores{STR: 9, INT: 9, WIS: 9, DEX: 9, CON: 9, CHA: 9}})
		if err != nil || !c.Is(want) {
			t.Errorf("a %s is not %s: %v", class, want, err)
		}
	}
}
