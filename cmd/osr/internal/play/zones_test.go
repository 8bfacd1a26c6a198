package play

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
)

func ready(spells string) string {
	return "spell_book = [" + spells + "]\nmemorized = [" + spells + "]"
}

func TestZonesAreOnTheMapWhileTheyLast(t *testing.T) {
	p := sit(t, editedPack(t, "encounter =", "# ", `spell_book = ["magic_missile"]`, "level = 9\n"+ready(`"wall_of_ice", "cloudkill"`), "@ D 1", "@   1"), settings{})
	p.keys("e", "c")
	p.pick("ice east")
	p.sees("│ @ *", "Wall of Ice on the east side")
	if zones := p.level().Zones; len(zones) != 1 || zones[0].Kind != "wall_of_ice" {
		t.Errorf("the zones are %+v", zones)
	}
	p.keys("u", "c")
	p.pick("cloudkill")
	p.sees("│*@*", "Cloudkill here")
	p.doAs(event.Referee, crawl.AdvanceTime{N: 7, Unit: "turn"})
	if strings.Contains(p.picture(), "*") {
		t.Errorf("a zone is still drawn:\n%s", p.picture())
	}
}

const haunts = `return osr.rule { on = { rest = function()
  game.cell:attach { kind = "hidden_ward", secret = true }
  game.cell:attach { kind = "green_mist" }
  game.cell:step("east"):attach { kind = "far_mist" }
  game.cell:step("east"):edge("east"):attach { kind = "door_glyph" }
end } }`

func TestOnlyZonesThatThePartyKnowsOfAreShown(t *testing.T) {
	pack := editedPack(t, "encounter =", "# ")
	if err := os.CopyFS(pack, fstest.MapFS{"rules/haunts.lua": {Data: []byte(haunts)}}); err != nil {
		t.Fatal(err)
	}
	p := sit(t, pack, settings{})
	p.keys("e")
	p.do(crawl.Rest{Kind: "turn"})
	want := func(name string, cell dungeon.Cell) {
		t.Helper()
		if zones := p.level().Zones; len(zones) != 1 || zones[0].Name != name || *zones[0].Cell != cell {
			t.Errorf("the zones are %+v, and not %s alone", zones, name)
		}
	}
	want("Green mist", dungeon.Cell{0, 0})
	p.keys("right", "right")
	want("Far mist", dungeon.Cell{1, 0})
}

func TestAWallIsShownOnTheBattleLine(t *testing.T) {
	p := joinBattle(t, "magic_user", ready(`"wall_of_stone"`))
	p.pick("hild", "hold", "osk", "wall stone west")
	p.keys("a")
	p.sees("Wall of Stone: ", "' ahead")
}

func TestASampleCanBeReplaced(t *testing.T) {
	p := joinBattle(t, "magic_user", ready(`"polymorph_others"`))
	p.pick("osk", "polymorph", "goblin 2", "another form", "Giant Rat")
	if d := p.declared().Declarations[1]; d.Args.Get("form").Scalar() != "giant_rat" || p.memberName(d.Targets[0]) != "Goblin 2" {
		t.Errorf("the order is %+v", d)
	}
	p = sit(t, editedPack(t, `spell_book = ["magic_missile"]`, "level = 9\n"+ready(`"polymorph_others"`)), settings{})
	p.keys("e", "c")
	p.pick("polymorph", "hild another", "wolf normal")
	p.sees("! ")
	p.keys("c")
	p.pick("polymorph", "hild another", "goblin")
	p.sees("Osk casts Polymorph Others on Hild.")
}

func TestAWebIsShownWhereItLies(t *testing.T) {
	p := joinBattle(t, "magic_user", ready(`"web"`))
	p.pick("hild", "hold", "osk", "web goblin")
	p.keys("a")
	if zones := p.view.Encounter.Zones; len(zones) != 1 || zones[0].FromFeet != 5 || zones[0].ToFeet != 14 {
		t.Errorf("the zones are %+v", zones)
	}
	p.sees("Web: ")
}
