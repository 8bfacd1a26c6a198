package play

import (
	"slices"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
)

func TestTheUsualKitSuitsEveryClassAndPurse(t *testing.T) {
	p := sit(t, editedPack(t), settings{})
	r, tried := &recruit{game: p.game}, map[[2]int]bool{}
	for range 300 {
		r.roll()
		for i, id := range p.Catalog().IDs(catalog.Classes) {
			r.draft = catalog.Draft{Name: "Ann", ClassID: id}
			if p.Catalog().Class(id).Casts("arcane") {
				r.draft.Spells = []string{"sleep"}
			}
			bare := r.try(r.draft)
			if bare.fault != "" || tried[[2]int{i, bare.Sheet.Purse.GP}] {
				continue
			}
			tried[[2]int{i, bare.Sheet.Purse.GP}] = true
			r.buyKit()
			checkKit(t, r, bare.Sheet.Purse.GP)
		}
	}
	if len(tried) < 90 {
		t.Errorf("only %d classes and purses were tried", len(tried))
	}
}

func checkKit(t *testing.T, r *recruit, gp int) {
	t.Helper()
	has := func(ids []string, kind catalog.ItemKind) bool {
		return slices.ContainsFunc(ids, func(id string) bool { return r.Catalog().Item(id).Has(kind) })
	}
	d, made := r.draft, r.try(r.draft)
	shoots := slices.Contains(d.Equip, "short_bow") || slices.Contains(d.Equip, "long_bow")
	for fault, holds := range map[string]bool{
		"it is refused": made.fault != "",
		"no weapon":     !has(d.Equip, catalog.Melee),
		"no armour":     d.ClassID != "magic_user" && !has(d.Equip, catalog.Armour),
		"poor armour":   d.ClassID == "fighter" && gp >= 80 && !slices.Contains(d.Equip, "plate_mail"),
		"no light":      !slices.Contains(d.Purchases, "torch"),
		"no food":       !has(d.Purchases, catalog.Ration) || !has(d.Purchases, catalog.Water),
		"no arrows":     shoots && !has(d.Purchases, catalog.Ammunition),
		"no symbol":     d.ClassID == "cleric" && gp >= 60 && !slices.Contains(d.Purchases, "holy_symbol"),
		"no tools":      d.ClassID == "thief" && gp >= 60 && !has(d.Purchases, catalog.LockPicks),
	} {
		if holds {
			t.Errorf("%s with %d gp: %s in %v", d.ClassID, gp, fault, d.Purchases)
		}
	}
	t.Log(d.ClassID, gp, made.Goods, made.Sheet.Purse)
}

func TestBoughtArmourIsPutOnIfItIsBetter(t *testing.T) {
	p := sit(t, editedPack(t), settings{referee: true})
	buyer := p.view.Party[0].ID
	p.send([]byte(`{"command_type":"grant_coins","character_id":"` + buyer + `","coins":{"gp":100}}`))
	for _, id := range []string{"plate_mail", "leather"} {
		p.do(crawl.PurchaseEquipment{CharacterID: buyer, ItemIDs: []string{id}})
		if worn := p.view.Party[0].Inventory.Armour; worn == nil || worn.TemplateID != "plate_mail" {
			t.Errorf("after buying %s, the armour is %v", id, worn)
		}
	}
}

func TestOneUndoTakesBackArmourThatWasBoughtAndPutOn(t *testing.T) {
	p := sit(t, editedPack(t), settings{})
	p.pick("rest", "turn")
	p.do(crawl.PurchaseEquipment{CharacterID: p.view.Party[0].ID, ItemIDs: []string{"plate_mail"}})
	if p.Commands() != 3 {
		t.Fatalf("the armour was not put on:\n%s", p.picture())
	}
	if p.undo(); p.Commands() != 1 {
		t.Errorf("%d commands are left, want only the rest", p.Commands())
	}
	p.pick("rest", "turn", "rest", "turn")
	if p.undo(); p.Commands() != 2 {
		t.Errorf("%d commands are left, want two rests", p.Commands())
	}
}
