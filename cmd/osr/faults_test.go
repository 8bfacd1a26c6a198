package main

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/osr/osr/internal/reference"
)

func packWith(t *testing.T, name, text string) string {
	dir := filepath.Join(t.TempDir(), "faulty")
	write(t, dir, "pack.toml", "name = \"faulty\"\nversion = \"1.0.0\"\n")
	write(t, dir, name, text)
	return dir
}

func TestAPackThatCannotLoadNamesTheFileAndLine(t *testing.T) {
	for file, fault := range map[string]struct{ text, want string }{
		"monsters/imp.toml": {"name = \"Imp\"\nhd = 1\nmoral = 7\n", `monsters/imp.toml:3:1: unknown key "moral"`},
		"rules/broken.lua":  {"return osr.rule {\n  name = \"Broken\"\n  on = {},\n}\n", "rules/broken.lua:3"},
	} {
		if _, stderr, status := try(t, "", "run", "--pack", packWith(t, file, fault.text)); status != 1 || !strings.Contains(stderr, fault.want) {
			t.Errorf("%s: exit status %d and %q, want 1 and %q", file, status, stderr, fault.want)
		}
	}
}

func TestAScriptThatFailsInMidRoundChangesNothing(t *testing.T) {
	const toBattle = `{"command_type":"enter_dungeon","dungeon_id":"bell_cellars"}
{"command_type":"spawn_monsters","template_id":"zombie","count_fixed":4,"distance_feet":5}
{"command_type":"engage_battle"}
`
	for name, line := range map[string]string{"error": "local sum = attack.source.name + 1", "endless loop": "while true do end"} {
		t.Run(name, func(t *testing.T) {
			// It strikes at the second member's attack, when dice have been rolled and blows struck.
			pack := packWith(t, "rules/bomb.lua", "return osr.rule {\n  name = \"Bomb\",\n  on = { attack = function(_, attack)\n"+
				"    if attack.source.name ~= \"Orm\" then return end\n    "+line+"\n  end },\n}\n")
			save := filepath.Join(t.TempDir(), "game.json")
			osr(t, toBattle, "run", "--pack", pack, "--adventure=starter/bell_cellars", "--seed=1", "--save", save)
			before := reference.Read(t, save)

			round := battleRound(t, "--pack", pack, "--load", save)
			stdout, _, status := try(t, round, "run", "--pack", pack, "--load", save, "--save", save)
			if status != 1 || !strings.Contains(stdout, `"script_failed"`) || !strings.Contains(stdout, "rules/bomb.lua:5") {
				t.Errorf("exit status %d and %s, want a failure at rules/bomb.lua:5", status, stdout)
			}
			if after := reference.Read(t, save); !bytes.Equal(before, after) {
				t.Errorf("the save was\n%s\nand is\n%s", before, after)
			}
		})
	}
}
