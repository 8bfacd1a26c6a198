package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/osr/osr/engine/catalog"
)

// inShire plays a long road between two towns, with food and with no monsters.
func inShire(t *testing.T, more ...string) player {
	pack := editedPack(t, `["magic_missile"]`, `["magic_missile"]`+"\ncarried = \"waterskin\"")
	shire, err := os.ReadFile("testdata/shire.toml")
	for name, text := range map[string]string{"adventures/crypt.toml": string(shire) + strings.Join(more, ""),
		"terrains.toml": "[calm]\npatch = \"clear\"\nmonsters = 0\nstraying = 0\n"} {
		if err == nil {
			err = os.WriteFile(filepath.Join(pack, name), []byte(text), 0o644)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	p := sit(t, pack, settings{})
	p.pick("shop", "restock 14")
	p.keys("esc")
	return p
}

func TestSixKeysCrossTheHexMap(t *testing.T) {
	p := inShire(t)
	p.keys("h")
	p.sees("hex 0202", "Food for 14 days", "T@", "╬", "≈")
	for _, step := range [][2]string{{"8", "0201"}, {"3", "0302"}, {"1", "0202"}, {"7", "0102"}, {"2", "0103"}, {"9", "0202"}} {
		if p.keys(step[0]); p.view.Location.Hex != step[1] {
			t.Fatalf("%s should lead to %s:\n%s", step[0], step[1], p.picture())
		}
	}
	if p.keys("z"); strings.Contains(p.picture(), "Lair") || strings.Count(p.picture(), "D") != strings.Count(p.picture(), "Day")+1 {
		t.Errorf("the map shows a hidden dungeon:\n%s", p.picture())
	}
}

func TestAJourneyTakesDaysAndOneUndo(t *testing.T) {
	p := inShire(t)
	before := p.Commands()
	p.pick("go to", "ling")
	if p.view.Location.TownID != "ling" || p.view.ClockRounds < 2*catalog.Day || p.Commands() < before+3 {
		t.Fatalf("after %d commands:\n%s", p.Commands()-before, p.picture())
	}
	p.keys("z")
	p.sees("Hex 2202", "Ling", " 24")
	if p.keys("esc", "u"); p.Commands() != before {
		t.Errorf("undo left %d commands of the journey", p.Commands()-before)
	}
}

func TestOneKeyGoesOnWithAJourneyThatHasStopped(t *testing.T) {
	p := inShire(t, "[region.hexes.0502]\nname = \"Gibbet\"\n")
	p.pick("go to", "ling")
	p.sees("Gibbet, hex 0502", "x Travel to Ling")
	if p.keys("x"); p.view.Location.TownID != "ling" {
		t.Errorf("the party has not gone on:\n%s", p.picture())
	}
}

func TestTheCursorScrollsTheMapAndPicksAGoal(t *testing.T) {
	p := inShire(t)
	p.keys("z")
	for range 20 {
		p.keys("right")
		for _, size := range []point{{minWidth, minHeight}, {200, 60}, {80, 24}} {
			p.width, p.height = size.x, size.y
			for _, line := range p.lines() {
				if ansi.StringWidth(line) > size.x || len(p.lines()) > size.y {
					t.Fatalf("the screen is larger than %v:\n%s", size, p.picture())
				}
			}
		}
	}
	p.sees("Hex 2202", "120 miles away", "[..T ]")
	if p.keys("enter"); p.view.Location.TownID != "ling" {
		t.Errorf("Enter should travel there:\n%s", p.picture())
	}
}

func TestLinesOfTextTravelToo(t *testing.T) {
	var out strings.Builder
	if err := playPlain(inShire(t).game, strings.NewReader("ne\ne\nmap\ntravel 2202\n"), &out); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Hex 0302", "Around: north", "ways out of a hex", "Ling, a town in hex 2202", `\____/`, "reaches Ling"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("it never says %q:\n%s", want, &out)
		}
	}
}
