package host_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/wirecheck"
	"github.com/osr/osr/plugins/audit"
	"github.com/osr/osr/plugins/host"
	"github.com/osr/osr/plugins/plugintest"
)

var note = command("ledger/note", "")

// reload returns the game as a save of it loads, with those plugins.
func reload(t *testing.T, game plugintest.Game, plugins ...session.Plugin) plugintest.Game {
	t.Helper()
	cat, err := audit.Catalog()
	if err == nil {
		game.Session, _, err = session.Load(cat, save(t, game.Session), session.WithPlugins(plugins...))
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAPluginReachesHoldingsAndTheDate(t *testing.T) {
	game := plugintest.NewGame(t, 1, start(t, "ledger", host.Options{}))
	game.Expect(command("ledger/endow", ""), "Cart: now in ", "[holding-0001] 9 spring", "no longer has: Cart")
}

func TestCommandsAndEventsAreFullCitizens(t *testing.T) {
	game := plugintest.NewGame(t, 1, start(t, "ledger", host.Options{}))
	before := save(t, game.Session)
	game.Expect(command("ledger/note", `"ink": "red"`), "refused ledger.solvent: Red ink is for the poor.")
	for _, fields := range []string{`"ink": "green"`, `"pages": 4`, `"pages": "one"`} {
		if result, err := game.Try(command("ledger/note", fields)); err == nil && result.Accepted {
			t.Errorf("%s was accepted", fields)
		}
	}
	if !bytes.Equal(before, save(t, game.Session)) {
		t.Error("a refusal changed the save")
	}

	actions, err := game.Actions(event.Player)
	if err != nil {
		t.Fatal(err)
	}
	var red []string
	for _, action := range actions {
		if action.CommandType == "ledger/cheat" {
			t.Error("the players are offered the referee's command")
		}
		for _, offer := range action.Offers {
			if custom, ok := offer.Command.(crawl.Custom); ok && custom.Args.Get("ink").Scalar() == "red" {
				red = append(red, custom.CharacterID)
			}
		}
	}
	if red = slices.Compact(red); !slices.Equal(red, []string{"character-0004"}) {
		t.Errorf("red ink is offered to %v, want only the thief, who is poor", red)
	}

	cmd, _ := game.Parse([]byte(note))
	result, err := game.DoAs(event.Player, cmd)
	if err != nil || len(result.Events) != 1 || game.Describe(result.Events[0]) != "Maud makes entry 1 in black, having heard 0." {
		t.Errorf("the players got %v, %v", result, err)
	}
	wirecheck.Result(t, game.Session, result)
	game.Expect(note, "The audit rolls")
}

func TestACheckCanOnlyRead(t *testing.T) {
	game := plugintest.NewGame(t, 1, start(t, "ledger", host.Options{}))
	game.Play(`{"command_type": "set_flag", "key": "cheating", "value": true}`)
	wantUndone(t, game, `{"command_type": "ledger/cheat"}`, "roll changes the game")
}

func TestAPluginHearsItselfWithoutLosingState(t *testing.T) {
	game := plugintest.NewGame(t, 1, start(t, "ledger", host.Options{}))
	game.Play(note)
	game.Play(note)
	game.Expect(note, "entry 3 in black, having heard 2")
}

func TestLuaAndOtherPluginsHearItsEvents(t *testing.T) {
	cat, err := content.Load(content.Example("starter"), fstest.MapFS{
		"pack.toml":       {Data: []byte(`name = "ears"`)},
		"rules/alert.lua": {Data: []byte(`return osr.rule { on = { ["ledger/noted"] = function(self, it) game:tell("Lua heard " .. it.ink) end } }`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	game := plugintest.NewGame(t, 1)
	if game.Session, err = audit.NewGame(cat, dice.SeedOf(1), session.WithPlugins(start(t, "echo", host.Options{}), start(t, "ledger", host.Options{}))); err != nil {
		t.Fatal(err)
	}
	game.Expect(note, "Lua heard black", "Echo of 1")
}

func TestAQuestionSurvivesASave(t *testing.T) {
	plugin := start(t, "ledger", host.Options{})
	game := plugintest.NewGame(t, 1, plugin)
	asked := game.Play(command("ledger/bargain", ""))
	var price int
	if _, err := fmt.Sscanf(asked[strings.LastIndex(asked, "\n")+1:], "Pay %d?", &price); err != nil {
		t.Fatalf("%v in %q", err, asked)
	}
	if reload(t, game).Question() != nil {
		t.Error("the question is open with no plugin to take its answer")
	}
	game = reload(t, game, plugin)
	game.Expect(`{"command_type": "answer", "choice": "pay"}`, fmt.Sprintf("pay %d, entry 1", price))
	cat, _ := audit.Catalog()
	if err := session.Replay(cat, save(t, game.Session), nil); err != nil {
		t.Error(err)
	}
}

func TestAGameOutlivesItsPlugins(t *testing.T) {
	program, err := os.ReadFile(self(t))
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "ledger")
	if err := os.WriteFile(path, program, 0o700); err != nil {
		t.Fatal(err)
	}
	plugin, err := host.Start(path, host.Options{Args: []string{"as", "ledger"}})
	if err != nil {
		t.Fatal(err)
	}
	game := plugintest.NewGame(t, 1, plugin)
	var story []string
	for _, line := range []string{note, command("ledger/recruit", ""), note} {
		story = append(story, game.Play(line))
	}
	plugin.Stop()
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}

	alone := reload(t, game)
	if !bytes.Equal(save(t, alone.Session), save(t, game.Session)) {
		t.Error("a load and a save, with no plugin, changed the save")
	}
	const setOut = `{"command_type": "enter_dungeon", "dungeon_id": "bell_cellars"}`
	alone.Expect(setOut, "refused session.plugin.not_running", "needs the plugin ledger")

	cat, _ := audit.Catalog()
	var retold []string
	err = session.Replay(cat, save(t, alone.Session), func(s *session.Session, _ crawl.Command, events []event.Event) {
		lines := make([]string, len(events))
		for i, e := range events {
			lines[i] = s.Describe(e)
		}
		retold = append(retold, strings.Join(lines, "\n"))
	})
	if err != nil || !slices.Equal(story, retold) {
		t.Errorf("played %q, and replayed %q: %v", story, retold, err)
	}

	if alone.Session, _, err = session.Load(cat, save(t, alone.Session), session.Without("ledger")); err != nil {
		t.Fatal(err)
	}
	alone.Expect(note, "refused session.plugin.not_running")
	alone.Expect(setOut, "The Bell Cellars")
	alone = reload(t, alone) // the choice is remembered
	alone.Expect(`{"command_type": "spawn_monsters", "template_id": "skeleton", "count_fixed": 1, "distance_feet": 100}`, "keleton")
	if !slices.ContainsFunc(reload(t, alone).Recent(), func(e event.Event) bool { return e.Head().Type == "ledger/noted" }) {
		t.Error("the plugin's events did not survive a further save")
	}
	alone.Play(`{"command_type": "undo"}`) // back out of the encounter
	reload(t, alone, start(t, "ledger", host.Options{})).Expect(note, "entry 3 in black, having heard 2")
}

func TestUndoTakesBackState(t *testing.T) {
	game := plugintest.NewGame(t, 1, start(t, "ledger", host.Options{}))
	game.Play(note)
	second := game.Play(note)
	game.Play(`{"command_type": "undo"}`)
	game.Expect(note, second)
}

func TestStateIsUpgradedOnceAndNeverDowngraded(t *testing.T) {
	first := start(t, "ledger", host.Options{})
	game := plugintest.NewGame(t, 1, first)
	game.Play(note)
	game = reload(t, game, start(t, "ledger2", host.Options{}))
	game.Expect(note, "entry 11 ")
	game.Expect(note, "entry 12 ")
	wantUndone(t, reload(t, game, first), note, "state is in version 1, and the plugin reads up to 0")
}

func TestOneProcessServesManyGames(t *testing.T) {
	plugin := start(t, "ledger", host.Options{})
	games := make([]plugintest.Game, 8)
	var playing sync.WaitGroup
	for i := range games {
		games[i] = plugintest.NewGame(t, 1, plugin)
		playing.Go(func() {
			for range 10 + i {
				if _, err := games[i].Try(note); err != nil {
					t.Error(err)
				}
			}
		})
	}
	playing.Wait()
	for i, game := range games {
		game.Expect(note, fmt.Sprintf("entry %d ", 11+i))
	}
}

func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		plugin := start(b, "ledger", host.Options{})
		b.StopTimer()
		plugin.Stop()
		b.StartTimer()
	}
}

func BenchmarkCommandWithThreeVerbs(b *testing.B) {
	game := plugintest.NewGame(b, 1, start(b, "ledger", host.Options{}))
	cmd, err := game.Parse([]byte(command("ledger/three", "")))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if result, err := game.Do(cmd); err != nil || !result.Accepted {
			b.Fatal(result, err)
		}
	}
}
