package mcpcmd

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/internal/reference"
)

const cellar = "testdata/cellar"

func inCellar(flags ...string) []string {
	return append([]string{"--pack", cellar, "--adventure", "cellar/cellar", "--seed", "918273645546372819"}, flags...)
}

func TestAPacksCommandIsOffered(t *testing.T) {
	c := connect(t, inCellar("--as", "player", "--pack", "house_rules", "--rule", "carousing")...)
	c.expect("start", `{}`, "0 XP")
	c.expect("actions", `{"command_type":"house_rules/carouse"}`, "Schema: ")
	c.choose("carouse", "Day 2")
	if look := c.expect("look", `{}`, "Ann"); !regexp.MustCompile(`[1-9]\d+ XP`).MatchString(look.prose) {
		t.Error("carousing gave no XP:", look.prose)
	}
}

func TestAPacksQuestionIsAskedAndSaved(t *testing.T) {
	flags := inCellar("--as", "player", "--pack", "house_rules", "--rule", "splintered_shields", "--save", filepath.Join(t.TempDir(), "game.json"))
	c := connect(t, flags...)
	c.expect("start", `{}`, "Shield")
	c.choose("enter_dungeon", "Exits: east")
	c.act(`{"command_type":"move_party","direction":"east"}`, "a room.\nThe party meets")
	for round := 0; !strings.Contains(c.heard.String(), "Lose your shield"); round++ {
		if round == 30 {
			t.Fatal("no question was asked:", c.heard.String())
		}
		c.choose("battle", "")
	}
	c.quit()
	c = connect(t, flags...)
	c.expect("load", `{}`, "Question for the player: Lose your shield")
	c.choose("yes", "")
	if look := c.expect("look", `{}`, "Ann"); strings.Contains(look.prose, "Shield") {
		t.Error("the shield is whole:", look.prose)
	}
}

func TestAPluginsCommandIsOffered(t *testing.T) {
	program := filepath.Join(t.TempDir(), "dowsing")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, "../../../../plugins/examples/dowsing").CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	c := connect(t, "--plugin", program)
	for range 2 { // each game has its own state
		c.expect("start", `{"replace":true}`, "")
		for range 3 {
			c.choose("dowsing/dowse", "dowses for")
		}
		c.act(`{"command_type":"dowsing/dowse","character_id":"character-0001"}`, "Refused: The rod will not stir again today.")
	}
	c.expect("lookup", `{"name":"dowsing/dowse"}`, "dowsing/dowse")
}

func TestASavedGameIsNotLostByAccident(t *testing.T) {
	flags := inCellar("--save", filepath.Join(t.TempDir(), "game.json"))
	c := connect(t, flags...)
	c.expectError("load", `{}`, "no saved game")
	c.expect("start", `{}`, "Mode: town")
	c.expect("act", `{"command":{"command_type":"enter_dungeon","dungeon_id":"cellar"},"preview":true}`, "Nothing that is known")
	before := c.expect("look", `{}`, "Mode: town")
	c.choose("enter_dungeon", "Mode: exploring")
	c.choose("undo", "Mode: town")
	if after := c.expect("look", `{}`, ""); after != before {
		t.Errorf("undo left %+v", after)
	}
	c.choose("enter_dungeon", "")
	before = c.expect("look", `{"secrets":true}`, "(secret)")
	c.quit()

	c = connect(t, flags...)
	c.expectError("start", `{}`, "replace")
	c.expect("load", `{}`, "Latest events:")
	if after := c.expect("look", `{"secrets":true}`, ""); after != before {
		t.Errorf("saved %+v\nloaded %+v", before, after)
	}
	c.expect("start", `{"replace":true}`, "kept in another file")
	c = connect(t, "--load", strings.TrimSuffix(flags[len(flags)-1], ".json")+".old1.json")
	c.expect("load", `{}`, "Mode: exploring")
}

func TestACommandThatCannotBeSavedChangesNothing(t *testing.T) {
	dir := t.TempDir()
	c := connect(t, "--save", filepath.Join(dir, "game.json"))
	c.expect("start", `{}`, "")
	before := c.expect("look", `{}`, "")
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	c.expectError("act", `{"command":{"command_type":"rest","kind":"day"}}`, "nothing changed")
	if after := c.expect("look", `{}`, ""); after.prose != before.prose {
		t.Errorf("the game was\n%s\nand is\n%s", before.prose, after.prose)
	}
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	c.choose("enter_dungeon", "Mode: exploring")
}

func TestBadArgumentsAreExplained(t *testing.T) {
	c := connect(t)
	for _, bad := range [][3]string{
		{"look", `{}`, "call start or load"},
		{"actions", `{}`, "call start or load"},
		{"act", `{"command":{}}`, "call start or load"},
		{"start", `{"seed":"soon"}`, "seed"},
		{"start", `{"party":"` + cellar + `/parties/pair.toml"}`, "pair.toml"}, // a file that --party would take
		{"start", `{"adventure":"nowhere"}`, "nowhere"},
		{"load", `{"path":"game.json"}`, "path"},
		{"lookup", `{}`, "give a name"},
		{"lookup", `{"kind":"monstr"}`, "did you mean monsters"},
		{"simulate", `{"foes":[]}`, "needs foes"},
		{"simulate", `{"foes":[{"monster":"gobln"}]}`, "goblin"},
		{"simulate", `{"foes":[{"monster":"goblin","count":"0"}]}`, "count"},
		{"simulate", `{"foes":[{"monster":"goblin","count":"10"}],"trials":10001}`, "from 1 to 10000"},
	} {
		c.expectError(bad[0], bad[1], bad[2])
	}
	c.expect("start", `{}`, "")
	c.expectError("act", `{"command":{"command_type":"move_prty"}}`, "move_party")
	c.expectError("actions", `{"command_type":"fly"}`, "fly")
	c.act(`{"command_type":"move_party","direction":"east"}`, "Refused: ")
}

func TestSimulationLeavesTheGameAlone(t *testing.T) {
	c := connect(t, "--pack", cellar)
	c.expect("start", `{"adventure":"cellar"}`, "Ann")
	before := c.expect("look", `{"secrets":true}`, "")
	const fight = `{"foes":[{"monster":%q}],"party":%q,"trials":10,"seed":"1"}`
	c.expect("simulate", fmt.Sprintf(fight, "goblin", "level_9"), "won 100.0% ± 30.0. On average a fight took 1.00 ± 0.00 rounds, and killed 0.00 ± 0.00 of its 5 members. Each ± is a 95% interval")
	c.expect("simulate", fmt.Sprintf(fight, "storm_giant", "novices"), "won 0.0%")
	c.expect("simulate", fmt.Sprintf(fight, "goblin", ""), "of its 2 members")
	if c.expect("look", `{"secrets":true}`, "") != before {
		t.Error("the game changed")
	}
}

func TestLongListsAreAbridgedUntilAskedFor(t *testing.T) {
	c := connect(t, "--seed", "1")
	c.expect("start", `{}`, "")
	c.choose("enter_dungeon", "")
	c.act(`{"command_type":"spawn_monsters","template_id":"skeleton","count_fixed":3,"distance_feet":20}`, "Mode: battle")
	const rare = "give waterskin to"
	if short := c.expect("actions", `{}`, "more: name this command_type"); strings.Contains(short.prose, rare) {
		t.Error("the list is whole:", short.prose)
	}
	c.expect("actions", `{"command_type":"resolve_battle_round"}`, rare)
}

func TestTheManualsExchangeRuns(t *testing.T) {
	c := connect(t)
	calls := regexp.MustCompile("(?m)^> (\\w+) (.*)\n((?:[^>`].*\n)*)").FindAllStringSubmatch(string(reference.Read(t, "../../../../docs/mcp.md")), -1)
	for _, call := range calls {
		a := c.expect(call[1], call[2], "")
		for line := range strings.Lines(call[3]) {
			if line = strings.TrimSpace(line); line != "..." && !strings.Contains(a.prose, line) {
				t.Errorf("%s does not say %q:\n%s", call[1], line, a.prose)
			}
		}
	}
	if len(calls) == 0 {
		t.Error("the page has no exchange")
	}
}
