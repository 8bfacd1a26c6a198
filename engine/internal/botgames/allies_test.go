package botgames_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
)

func TestAnAllyMayBeGivenAnyOfItsOffersOrNone(t *testing.T) {
	s := after(t, enter, crawl.SpawnMonsters{TemplateID: "zombie", Count: dungeon.Count{CountFixed: 2}, DistanceFeet: 200})
	must(s.Do(crawl.EngageBattle{})) // refused if they have attacked already
	w := play.Behind(s).World
	must(w.Record(func() { w.Cast(&kernel.Casting{Caster: w.Creature(maud), SpellID: "sticks_to_snakes", Level: 7}) }))
	action := must(s.Actions(event.Player))[0]
	if len(action.Allies) < 2 {
		t.Fatalf("%d snakes have offers", len(action.Allies))
	}
	round := action.Offers[0].Command.(crawl.ResolveBattleRound)
	if len(round.Declarations) != len(action.Members) {
		t.Errorf("the ready round has %d declarations for %d members", len(round.Declarations), len(action.Members))
	}
	for _, offer := range action.Allies[0].Offers {
		ordered := append(slices.Clip(round.Declarations), offer.Declaration)
		if _, refused := play.Behind(s).Encounter().Plan(ordered); refused != nil {
			t.Errorf("%s: %v", offer.Label, refused)
		}
	}
}

func TestOnlyTheFormsThatASpellAllowsAreOffered(t *testing.T) {
	s := after(t)
	play.Behind(s).World.Creature(maud).Memorized = []event.PreparedSpell{{SpellID: "polymorph_self"}}
	all := listed(s, event.Player)
	if !slices.Contains(all, "Maud: cast Polymorph Self, form Orc") || slices.Contains(all, "Maud: cast Polymorph Self, form Hill Giant") {
		t.Errorf("the offers are %q", all)
	}
}

func TestALikenessIsToldFromItsModel(t *testing.T) {
	for side, want := range map[kernel.Side]string{kernel.PartySide: "Maud (ally)", kernel.MonsterSide: "Maud (stranger)"} {
		s := after(t, enter,
			crawl.GrantItem{CharacterID: maud, ItemID: "medallion_of_esp_30", Quantity: 1},
			crawl.IdentifyItem{CharacterID: maud, ItemID: "magic-item-0002"},
			crawl.EquipItem{CharacterID: maud, ItemID: "magic-item-0002"},
			crawl.SpawnMonsters{TemplateID: "zombie", Count: dungeon.Count{CountFixed: 1}, DistanceFeet: 20})
		likeness := play.Behind(s).World.Creature("monster-0001")
		likeness.Name, likeness.Side = "Maud", side
		if all := listed(s, event.Player); !slices.ContainsFunc(all, func(label string) bool { return strings.HasSuffix(label, "creature "+want) }) {
			t.Errorf("nothing is aimed at %s in %q", want, all)
		}
	}
}
