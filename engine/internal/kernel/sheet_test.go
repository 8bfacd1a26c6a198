package kernel_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/kernel"
)

func fromSheet(t *testing.T, sheet catalog.Sheet) *kernel.Creature {
	t.Helper()
	cat, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	w, err := kernel.NewWorld(cat, catalog.DefaultRules(), dice.SeedOf(1))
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

func TestASheetKeepsMagicItemsAndTheirSecrets(t *testing.T) {
	before := fromSheet(t, catalog.Sheet{ClassID: "elf", Equipped: []string{"sword_plus_1"}, Carried: []string{"wand_of_cold", "potion_of_healing"}})
	before.Inventory.Items[0].Charges, before.Inventory.Items[1].Identified = 99, true
	sheet := before.Sheet()
	written, _ := json.Marshal(sheet)
	if text := strings.ToLower(string(written)); strings.Contains(text, "cold") || strings.Contains(text, "plus_1") || !strings.Contains(text, "potion of healing") {
		t.Errorf("the sheet does not say just what the players know: %s", written)
	}
	after := fromSheet(t, sheet)
	if wand := after.Inventory.Items[0]; wand.TemplateID != "wand_of_cold" || wand.Charges != 99 || wand.Known() || !after.Inventory.Items[1].Known() {
		t.Errorf("the wand comes back as %+v, and the potion as %+v", wand, after.Inventory.Items[1])
	}
	if len(after.Inventory.Wielded) != 1 || !reflect.DeepEqual(after.Sheet(), sheet) {
		t.Errorf("got %+v\nwant %+v", after.Sheet(), sheet)
	}
	cat, _ := content.Load()
	sheet.Magic[0].Sealed = sheet.Magic[0].Sealed[:20]
	if err := kernel.CheckSheet(cat, &sheet); err == nil || !strings.Contains(err.Error(), "sealed text is damaged") {
		t.Errorf("a damaged item gives %v", err)
	}
}

func TestNoStackOutgrowsWhatASaveCanHold(t *testing.T) {
	c := fromSheet(t, catalog.Sheet{ClassID: "thief", Carried: []string{"rope", "rope"}})
	full := kernel.Loot{Items: c.Inventory.Items[:1:1]}
	full.Items[0].Quantity = 1_000_000
	if full.Merge(kernel.Loot{Items: c.Inventory.Items[1:]}); len(full.Items) != 2 || full.Items[0].Quantity != 1_000_000 {
		t.Errorf("got %d stacks, the first of %d", len(full.Items), full.Items[0].Quantity)
	}
}
