package promises_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/content/packtest"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/engine/sim"
	"github.com/osr/osr/plugins/host"
)

func TestAPackPassesItsOwnTests(t *testing.T) {
	t.Parallel()
	report := must(packtest.Run(heirloom, packtest.Options{Packs: []string{"heirloom"}}))
	for _, result := range report.Tests {
		if !result.Passed {
			t.Errorf("%s: %v", result.Name, result.Problem)
		}
	}
	if report.Passed != 14 {
		t.Errorf("%d tests passed", report.Passed)
	}
}

func TestAProgramReadsProblems(t *testing.T) {
	t.Parallel()
	_, err := content.Load(fstest.MapFS{"pack.toml": {Data: []byte("name = \"typo\"\nvariant = \"1.0.0\"")}})
	problems, _ := errors.AsType[content.Problems](err)
	if len(problems) != 1 {
		t.Fatal(err)
	}
	if p := problems[0]; filepath.Base(p.File) != "pack.toml" || p.Line != 2 || p.Column != 1 || p.Length != 7 || p.Source == "" || p.Message == "" || p.Suggestion == "" || p.Error() == "" {
		t.Errorf("the problem is %#v", p)
	}
}

func TestAProgramPlaysSavesAndReplays(t *testing.T) {
	t.Parallel()
	adventure, ruleset := must(content.Adventure(heirloom, "clock")), catalog.DefaultRules()
	if err := ruleset.Set(heirloom, "second_thoughts", "on"); err != nil {
		t.Fatal(err)
	}
	if area := adventure.Dungeons[0].Entry().AreaAt(dungeon.Cell{0, 0}.Step(dungeon.East)); area.Name != "Hall" {
		t.Errorf("the area is %s", area.Name)
	}
	game := must(session.New(heirloom, adventure, heirloom.Party(adventure.PartyID), dice.SeedOf(1), session.WithRules(ruleset), session.Unattended(event.Referee)))
	steps := 0
	if err := event.On(&game.Bus, "steps", func(*event.PartyMoved) { steps++ }); err != nil {
		t.Fatal(err)
	}

	east := crawl.MoveParty{Direction: dungeon.East}
	if refused := must(game.Preview(event.Player, east)).Rejections; len(refused) != 1 || refused[0].Code != "session.command.wrong_mode" || game.Explain(refused[0]) == "" {
		t.Errorf("a step in town gives %v", refused)
	}
	args := must(catalog.ValueOf(map[string]int{"extra": 2}))
	if text := string(must(json.Marshal(args))); text != `{"extra":2}` {
		t.Error(text)
	}
	accept(t, game, crawl.Custom{Type: "heirloom/wind", CharacterID: "character-0001", Args: args})
	accept(t, game, crawl.EnterDungeon{DungeonID: "clock"})
	accept(t, game, east)
	accept(t, game, crawl.Undo{})
	moved := event.ForPlayers(must(game.DoAs(event.Player, east)).Events)[0]
	if parsed := must(event.Parse(must(json.Marshal(moved)))); parsed.Head().Code != "exploration.party.moved" || steps != 2 {
		t.Errorf("after %d steps: %s", steps, game.Describe(parsed))
	}

	path := filepath.Join(t.TempDir(), "game.json")
	if err := session.WriteFile(path, must(game.Save())); err != nil {
		t.Fatal(err)
	}
	saved, replayed := must(os.ReadFile(path)), 0
	if err := session.Replay(heirloom, saved, func(*session.Session, crawl.Command, []event.Event) { replayed++ }); err != nil || replayed != 3 {
		t.Errorf("%d commands were replayed: %v", replayed, err)
	}
	if view := must(openWhole(t, heirloom, saved).View()); view.Mode != crawl.Exploring || view.Party[0].Name != "Ada" {
		t.Errorf("the view is %+v", view.View)
	}
}

func TestAProgramRollsDice(t *testing.T) {
	stream := dice.Derive(dice.SeedOf(1), "omens")
	if total, rolls := must(dice.Parse("3d6+1")).Roll(&stream); total != 12 || len(rolls) != 3 {
		t.Errorf("seed 1 gives %d, from %v", total, rolls)
	}
}

func TestAProgramRunsTheRulesAlone(t *testing.T) {
	t.Parallel()
	w := must(rules.NewWorld(heirloom, catalog.DefaultRules(), dice.SeedOf(1)))
	ada, foe := must(w.Join(heirloom.Party("guild").Members[0])), must(w.Spawn("automaton"))
	if err := w.Cast(ada, event.PreparedSpell{SpellID: "heirloom/toll"}, "", foe); err != nil {
		t.Fatal(err)
	}
	if now, most := foe.HP(); now >= most || most != 40 || must(w.Figures(ada)).AC != 7 || len(w.Events()) == 0 {
		t.Errorf("the automaton has %d of %d hp", now, most)
	}
	if _, refused := errors.AsType[*event.Rejection](w.TurnUndead(ada, foe)); !refused {
		t.Error("a tinker turns the undead")
	}
}

func TestAProgramSimulates(t *testing.T) {
	t.Parallel()
	fight := sim.Fight{
		Catalog: heirloom, Rules: catalog.DefaultRules(), Party: heirloom.Party("guild"),
		Foes: []sim.Foes{{MonsterID: "tin_mouse", Count: dice.Fixed(1)}}, Distance: 5, Tactic: sim.Melee, Seed: dice.SeedOf(1),
	}
	if report := must(fight.Run(10, 1, nil)); report.Trials != 10 || report.WinRate.Value != 1 {
		t.Errorf("the report is %+v", report)
	}
}

func TestAProgramRecordsAPlugin(t *testing.T) {
	t.Parallel()
	registry, path := host.Registry(t.TempDir()), must(filepath.Abs("doc.go"))
	plugin := host.Installed{Name: "lender", Version: "1.0.0", Path: path, Checksum: must(host.Checksum(path))}
	if err := registry.Add(plugin); err != nil {
		t.Fatal(err)
	}
	if installed := must(registry.List()); len(installed) != 1 || installed[0] != plugin {
		t.Errorf("it lists %v", installed)
	}
}
