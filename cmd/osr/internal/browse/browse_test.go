package browse

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/content"
)

func run(build func() *cobra.Command, args string) (string, error) {
	var out bytes.Buffer
	cmd := build()
	cmd.SetArgs(strings.Fields(args))
	cmd.SetOut(&out)
	cmd.SetErr(io.Discard)
	err := cmd.Execute()
	return out.String(), err
}

func TestEveryEntryCanBeShown(t *testing.T) {
	cat, err := (&cli.Packs{Paths: content.Examples()}).Load()
	if err != nil {
		t.Fatal(err)
	}
	v := viewer{asJSON: true, source: true, origins: true}
	for _, kind := range kinds() {
		for _, id := range cat.IDs(kind) {
			h := cat.Entry(kind, id).Head()
			var out bytes.Buffer
			var shown struct{ ID, Text string }
			if err := v.print(&out, cat, match{kind: kind, id: h.ID}); err != nil {
				t.Fatalf("%s: %v", h.ID, err)
			}
			if err := json.Unmarshal(out.Bytes(), &shown); err != nil || shown.ID != h.ID || !strings.HasPrefix(shown.Text, h.Name) {
				t.Errorf("%s %s: got %+v and %v", kind, h.ID, shown, err)
			}
		}
	}
}

func TestListGivesObjectsWithIDs(t *testing.T) {
	for kind, id := range map[string]string{"monsters": "goblin", "Class": "thief", "adventures": "starter/bell_cellars", "hooks": "before.attack", "verbs": "Creature:heal"} {
		out, err := run(list, kind+" --json")
		var listed []struct{ ID string }
		if err != nil || json.Unmarshal([]byte(out), &listed) != nil || !strings.Contains(out, `"id": "`+id+`"`) {
			t.Errorf("%s: no %s in %.200s (%v)", kind, id, out, err)
		}
	}
}

func TestShow(t *testing.T) {
	for args, want := range map[string]string{
		"troll":                        "Attacks 2 × talon (1d6), 1 × bite (1d10) THAC0 13 [+6] Movement 120' (40')",
		"Fire-Ball":                    "Level Magic user 3 Range 240'",
		"item shield":                  "Cost 10 gp Weight 100 coins",
		"spell shield":                 "Level Magic user 1",
		"fighter":                      "10 360000 9d8+2 12 [+7] D6 W7 P8 B8 S10",
		"bell_cellars":                 "Monsters 3 × Skeleton",
		"goblin --pack grim --origins": "morale 9 grim grim/monsters/goblin.toml:",
		"fenland/rime_goblin --source": `extends = "goblin"`,
		"sword --source":               `[sword] name = "Sword"`,
		"before.attack":                "thief class srd priority 0",
		"verb heal":                    "Creature:heal(dice",
	} {
		if out, err := run(show, args); err != nil || !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Errorf("show %s: no %q in\n%s(%v)", args, want, out, err)
		}
	}
}

func TestSlipsGetASuggestion(t *testing.T) {
	if _, err := run(show, "gobln"); err == nil || !strings.Contains(err.Error(), `"goblin"`) {
		t.Errorf("show gobln: %v", err)
	}
	if _, err := run(list, "monstres"); err == nil || !strings.Contains(err.Error(), "did you mean monsters") {
		t.Errorf("list monstres: %v", err)
	}
}
