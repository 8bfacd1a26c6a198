package main

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/internal/reference"
)

const veterans = `
[[members]]
name = "Maud"
class_id = "fighter"
level = 3
scores = { str = 16, int = 9, wis = 10, dex = 12, con = 14, cha = 11 }
max_hp = 16
current_hp = 8
equipped = ["sword", "shield"]

[[members]]
name = "Tace"
class_id = "cleric"
level = 6
scores = { str = 12, int = 10, wis = 15, dex = 10, con = 11, cha = 12 }
max_hp = 24
equipped = ["mace", "plate_mail"]
carried = ["torch", "tinder_box"]
memorized = ["fenland/second_breath"]
`

// A steppedGame runs each command in a process of its own, from the last one's save.
type steppedGame struct {
	*testing.T
	flags, start  []string
	save          string
	input, output string
}

func (g *steppedGame) args() []string {
	if g.input == "" {
		return slices.Concat(g.flags, g.start)
	}
	return slices.Concat(g.flags, []string{"--load", g.save})
}

func (g *steppedGame) do(command string) {
	g.Helper()
	command = strings.TrimSpace(command) + "\n"
	result := osr(g.T, command, slices.Concat([]string{"run", "--save", g.save}, g.args())...)
	if !strings.HasPrefix(result, `{"accepted":true`) {
		g.Fatalf("%s%s", command, result)
	}
	g.input, g.output = g.input+command, g.output+result
	if strings.Contains(result, `"question":{`) {
		g.do(`{"command_type":"answer","choice":"yes"}`)
	}
}

func TestAGameRunsEndToEnd(t *testing.T) {
	dir := t.TempDir()
	plugin := filepath.Join(dir, "dowsing")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", plugin, "../../plugins/examples/dowsing").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Setenv("OSR_HOME", dir)
	g := &steppedGame{
		T: t, save: filepath.Join(dir, "stepped.json"),
		flags: []string{"--pack=fenland", "--pack=house_rules", "--plugin", plugin},
		start: []string{"--adventure=starter/bell_cellars", "--seed=3", "--rule=splintered_shields=on", "--party", write(t, dir, "party.toml", veterans)},
	}
	g.do(`{"command_type":"enter_dungeon","dungeon_id":"bell_cellars"}`)
	g.do(`{"command_type":"dowsing/dowse","character_id":"character-0001","seeking":"gold"}`)
	g.do(`{"command_type":"move_party","direction":"east"}`)
	g.do(`{"command_type":"cast_spell","character_id":"character-0002","spell_id":"fenland/second_breath","mode":"cast","targets":["character-0001"]}`)
	g.do(`{"command_type":"light_source","character_id":"character-0002","item_id":"torch"}`)
	g.do(`{"command_type":"open_door","direction":"east"}`)
	g.do(`{"command_type":"move_party","direction":"east"}`)
	if !strings.Contains(g.output, "battle.started") {
		g.do(`{"command_type":"engage_battle"}`)
	}
	for round := battleRound(t, g.args()...); round != ""; round = battleRound(t, g.args()...) {
		g.do(round)
	}

	story := osr(t, "", "replay", g.save)
	for _, want := range []string{"Maud dowses for gold", "Tace casts Second Breath", "Goblin", "Lose your shield", "Maud regains", "won the battle"} {
		if !strings.Contains(story, want) {
			t.Errorf("the story lacks %q:\n%s", want, story)
		}
	}
	for _, name := range []string{"first.json", "second.json"} {
		save := filepath.Join(dir, name)
		if output := osr(t, g.input, slices.Concat([]string{"run", "--save", save}, g.flags, g.start)...); output != g.output {
			t.Errorf("in one process the game prints\n%s\nand in many\n%s", output, g.output)
		}
		if !bytes.Equal(reference.Read(t, save), reference.Read(t, g.save)) {
			t.Errorf("%s differs from the save that was loaded after every command", name)
		}
	}
}
