package play

import (
	"slices"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
)

func TestTheSheetShowsWhatIsInBagsAndOnAMule(t *testing.T) {
	p := sit(t, editedPack(t, `"tinder_box"`, `"tinder_box", "bag_of_holding"`), settings{})
	p.keys("b")
	p.pick("hild", "buy mule")
	p.keys("esc", "esc", "i")
	p.pick("hild", "put tinder sack", "give 270 gp", "mule")
	p.keys("esc", "esc", "p")
	p.sees("Small sack (holding Tinder box)")
	p.keys("pgdown")
	p.sees("Mule, an ally", "Pack: 270 gp", "Load 270 of 4000, moves 120'")
	p.keys("esc", "i")
	p.pick("mule", "give 270 gp", "osk")
	if got := p.view.Party[1].Inventory.Purse.GP; got != 270 || p.view.Allies[0].Carries.Load != 0 {
		t.Errorf("Osk has %d gp, and the mule has %+v", got, p.view.Allies[0].Carries)
	}
}

func TestEachOfTwoItemsThatLookAlikeCanBeChosen(t *testing.T) {
	p := sit(t, editedPack(t, `"tinder_box"`, `"potion_of_speed", "potion_of_levitation"`), settings{})
	p.keys("e", "i")
	p.pick("hild")
	if uses := labels(matching(p.top().entries, "use")); !slices.Equal(uses, []string{"Use potion #1", "Use potion #2"}) {
		t.Fatalf("the uses are %q", uses)
	}
	p.pick("use potion 2")
	p.sees("Potion of Levitation")
}

func TestASheetGivesEachSkillOnItsOwnDie(t *testing.T) {
	p := sit(t, editedPack(t, `"fighter"`, `"thief"`, `, "shield"`, ""), settings{})
	p.keys("p")
	p.sees("climb 87%", "2 in 6")
}

func TestAlliesAreToldApartByKind(t *testing.T) {
	p := sit(t, editedPack(t, `"magic_user"`, `"cleric"`+"\nlevel = 9", `spell_book = ["magic_missile"]`, `memorized = ["sticks_to_snakes"]`), settings{})
	p.keys("/")
	p.pick("hild buy mule")
	p.keys("/")
	p.pick("hild give torch mule")
	p.keys("e", "c")
	p.pick("sticks")
	want := []string{"Mule", "Conjured Snake 1", "Conjured Snake 2"}
	names := func() []string { return each(p.view.Allies[:3], func(c crawl.CreatureView) string { return c.Name }) }
	if p.sees("Conjured Snakes"); !slices.Equal(names(), want) {
		t.Errorf("the allies are %q", names())
	}
	p.keys("right", "right")
	if label := p.view.Encounter.Groups[0].LabelPlural; !slices.Equal(names(), want) || label != "Allies" {
		t.Errorf("in an encounter the allies are %s: %q", label, names())
	}
}

func TestALadenMuleDoesNotCharge(t *testing.T) {
	p := sit(t, editedPack(t), settings{})
	p.keys("/")
	p.pick("hild buy mule")
	p.keys("/")
	p.pick("hild give torch mule")
	p.keys("e")
	p.doAs(event.Referee, crawl.SpawnMonsters{TemplateID: "zombie", Count: dungeon.Count{CountFixed: 1}, DistanceFeet: 200})
	for try := 0; try < 3 && p.view.Encounter.BattleRound == 0; try++ {
		p.keys("a")
	}
	if mule := p.view.Allies[0]; mule.Position != 0 || p.view.Encounter.BattleRound == 0 {
		t.Errorf("after round %d the mule is at %d'", p.view.Encounter.BattleRound, mule.Position)
	}
}
