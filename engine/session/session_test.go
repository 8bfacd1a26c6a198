package session_test

import (
	"bytes"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/wirecheck"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	starter  = must(content.Load(content.Example("starter")))
	corridor = &dungeon.Adventure{
		Name: "Corridor", Town: dungeon.Town{Name: "Town"},
		Dungeons: []*dungeon.Dungeon{{ID: "corridor", Levels: []*dungeon.Level{{
			Number: 1, Width: 2, Height: 1, Entrance: &dungeon.Cell{}, Wandering: &dungeon.Wandering{IntervalTurns: 2},
			Edges: map[dungeon.Side]*dungeon.Edge{{Cell: dungeon.Cell{1, 0}, West: true}: {Kind: "open"}},
		}}}},
	}
)

func accept(t testing.TB, game *session.Session, cmd crawl.Command) {
	result, err := game.Do(cmd)
	if err != nil || !result.Accepted {
		t.Fatalf("%+v: %v %v", cmd, err, result.Rejections)
	}
	if _, timed := t.(*testing.B); !timed {
		wirecheck.Result(t, game, result)
	}
}

var paces = [...]crawl.Command{crawl.MoveParty{Direction: dungeon.East}, crawl.MoveParty{Direction: dungeon.West}}

// walked returns a game in which the party has paced the corridor that many times.
func walked(t testing.TB, moves int) *session.Session {
	game := must(session.New(starter, corridor, starter.Party("novices"), dice.SeedOf(1)))
	accept(t, game, crawl.EnterDungeon{DungeonID: "corridor"})
	for i := range moves {
		accept(t, game, paces[i%2])
	}
	return game
}

func TestAPartyAndItsRulesCarryOverToAnotherGame(t *testing.T) {
	rules := catalog.DefaultRules()
	rules.Encumbrance = "detailed"
	first := must(session.New(starter, corridor, starter.Party("novices"), dice.SeedOf(1), session.WithRules(rules)))
	accept(t, first, crawl.AwardXP{CharacterID: "character-0001", Amount: 3000})
	second := must(session.New(starter, corridor, first.Party(), dice.SeedOf(2), session.WithRules(first.Rules())))
	if was, is := must(first.View()).Party, must(second.View()).Party; !reflect.DeepEqual(was, is) || is[0].Level != 2 {
		t.Errorf("the party was %+v, and is %+v", was, is)
	}
}

func TestUndoCrossesCheckpoints(t *testing.T) {
	const kept, undone = 900, 200
	game := walked(t, kept+undone)
	for range undone {
		accept(t, game, crawl.Undo{})
	}
	if !bytes.Equal(must(game.Save()), must(walked(t, kept).Save())) {
		t.Error("the game differs from one that never made those moves")
	}
}

func TestPlayersCannotUndoOrReferee(t *testing.T) {
	for _, cmd := range []crawl.Command{crawl.Undo{}, crawl.AwardXP{CharacterID: "character-0001", Amount: 1}} {
		result := must(walked(t, 1).DoAs(event.Player, cmd))
		if result.Accepted || result.Rejections[0].Code != "session.command.referee_only" {
			t.Errorf("%T: got %+v", cmd, result)
		}
	}
}

func TestABadSaveIsRefusedWithItsCauseAndKept(t *testing.T) {
	good := string(must(walked(t, 3).Save()))
	edited := func(from, to string) string { return strings.Replace(good, from, to, 1) }
	for cause, text := range map[string]string{
		"cut short":       good[:len(good)/2],
		"upgrade osr":     edited(`"format_version":2`, `"format_version":99`),
		"not an osr save": `{"kind":"adventure"}`,
		"damaged at line": edited(`"log":[`, `"log":]`),
	} {
		if _, _, err := session.Load(starter, []byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
		if _, err := session.Inspect([]byte(text)); err == nil {
			t.Errorf("a save that is %q passes inspection", cause)
		}
	}
}

func TestAnInconsistentSaveIsRefused(t *testing.T) {
	good := string(must(walked(t, 3).Save()))
	for from, to := range map[string]string{
		`"coins":{"pp":0`:         `"coins":{"pp":9223372036854775807`,
		`"character":`:            `"character":9223372036854775807,"other":`,
		`"round":`:                `"round":9223372036854775807,"other":`,
		`"current_hp":9`:          `"current_hp":99`,
		`"template_id":"sword"`:   `"template_id":"spoon"`,
		`"id":"character-0002"`:   `"id":"character-0001"`,
		`"dungeon_id":"corridor"`: `"dungeon_id":"elsewhere"`,
	} {
		if _, _, err := session.Load(starter, []byte(strings.Replace(good, from, to, 1))); err == nil {
			t.Errorf("a save with %s loads", to)
		}
	}
}

func TestASaveFromWindowsLoadsLikeAnyOther(t *testing.T) {
	good := must(walked(t, 3).Save())
	game, _, err := session.Load(starter, append([]byte("\uFEFF"), bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n"))...))
	if err != nil || !bytes.Equal(must(game.Save()), good) {
		t.Errorf("it saves differently, or fails: %v", err)
	}
}

func TestASaveOfTheStateAloneLoadsButDoesNotReplay(t *testing.T) {
	game, _, err := session.Load(starter, must(walked(t, 4).SaveState()))
	if err != nil || game.Commands() != 5 {
		t.Fatalf("it has %d commands: %v", game.Commands(), err)
	}
	if err := session.Replay(starter, must(game.Save()), nil); err == nil || !strings.Contains(err.Error(), "without the log") {
		t.Errorf("got %v", err)
	}
	accept(t, game, paces[0])
	if replayed := replayCount(t, starter, must(game.Save())); replayed != 1 {
		t.Errorf("%d commands are replayed, and not the one that was played since", replayed)
	}
}

func TestARefusalDoesNotNameWhatAPlayerGuessed(t *testing.T) {
	game := walked(t, 0)
	guess := crawl.EquipItem{CharacterID: "character-0001", ItemID: "starter/bell_clapper"}
	name := starter.Item(guess.ItemID).Name
	if told := game.Explain(must(game.DoAs(event.Player, guess)).Rejections[0]); strings.Contains(told, name) {
		t.Errorf("the player is told %q", told)
	}
	accept(t, game, crawl.GrantItem{CharacterID: "character-0002", ItemID: guess.ItemID, Quantity: 1})
	if told := game.Explain(must(game.DoAs(event.Player, guess)).Rejections[0]); !strings.Contains(told, name) {
		t.Errorf("once the party has it, the player is told %q", told)
	}
}

func TestASaveNamesThePackThatItLacks(t *testing.T) {
	srdAlone := must(content.Load())
	if _, _, err := session.Load(srdAlone, must(walked(t, 0).Save())); err == nil || !strings.Contains(err.Error(), "the pack starter") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkMoveParty(b *testing.B) {
	game, moves := walked(b, 0), 0
	for b.Loop() {
		accept(b, game, paces[moves%2])
		moves++
	}
	b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "commands/s")
}

func BenchmarkSaveAfter10000Commands(b *testing.B) {
	game := walked(b, 10_000)
	for b.Loop() {
		must(game.Save())
	}
}

func BenchmarkLoadAfter10000Commands(b *testing.B) {
	save := must(walked(b, 10_000).Save())
	for b.Loop() {
		if _, _, err := session.Load(starter, save); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkMemoryAfter1000Commands(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	games := []*session.Session{walked(b, 1)} // the first also fills the catalog
	before := heap()
	for b.Loop() {
		games = append(games, walked(b, 1000))
	}
	b.ReportMetric((heap()-before)/1024/float64(len(games)-1), "KiB/game")
	runtime.KeepAlive(games)
}
