package session_test

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// packOf makes one from paths and their texts.
func packOf(name string, files ...string) fs.FS {
	made := fstest.MapFS{"pack.toml": {Data: []byte(`name = "` + name + `"`)}}
	for file := range slices.Chunk(files, 2) {
		made[file[0]] = &fstest.MapFile{Data: []byte(file[1])}
	}
	return made
}

func withStarter(packs ...fs.FS) *catalog.Catalog {
	return must(content.Load(append(packs, content.Example("starter"))...))
}

func reload(t testing.TB, cat *catalog.Catalog, game *session.Session, with ...session.Option) (*session.Session, string) {
	t.Helper()
	loaded, notices, err := session.Load(cat, must(game.Save()), with...)
	if err != nil {
		t.Fatal(err)
	}
	return loaded, strings.Join(notices, "\n")
}

func replayCount(t testing.TB, cat *catalog.Catalog, save []byte) (count int) {
	t.Helper()
	if err := session.Replay(cat, save, func(*session.Session, crawl.Command, []event.Event) { count++ }); err != nil {
		t.Fatal(err)
	}
	return count
}

func undoAll(game *session.Session) (count int) {
	for must(game.Do(crawl.Undo{})).Accepted {
		count++
	}
	return count
}

func TestUndoCrossesALoad(t *testing.T) {
	game, _ := reload(t, starter, walked(t, 6))
	accept(t, game, paces[0])
	for range 3 {
		accept(t, game, crawl.Undo{})
	}
	if !bytes.Equal(must(game.Save()), must(walked(t, 4).Save())) {
		t.Error("the game differs from one that never made those moves")
	}
}

func TestAChangeOfPacksSettlesTheLog(t *testing.T) {
	more := withStarter(packOf("extra"))
	game, notices := reload(t, more, walked(t, 4))
	if !strings.Contains(notices, "extra") || undoAll(game) != 0 {
		t.Errorf("it says %q, and has %d commands left", notices, game.Commands())
	}
	accept(t, game, paces[0])
	accept(t, game, paces[1])
	if game, notices = reload(t, more, game); notices != "" || replayCount(t, more, must(game.Save())) != 2 {
		t.Errorf("it says %q, or replays other than the two commands since the change", notices)
	}
	if undone := undoAll(game); undone != 2 || bytes.Count(must(game.Save()), []byte(`"digest"`)) != 5 {
		t.Errorf("%d commands were undone, or the settled ones are not kept", undone)
	}
}

func TestAGameGoesOnWithoutAPackOnlyWhenAsked(t *testing.T) {
	game, _ := reload(t, withStarter(packOf("extra")), walked(t, 2))
	if _, _, err := session.Load(starter, must(game.Save())); err == nil {
		t.Fatal("it loads")
	}
	game, _ = reload(t, starter, game, session.Without("extra"))
	accept(t, game, paces[0])
	if _, notices := reload(t, starter, game); notices != "" || replayCount(t, starter, must(game.Save())) != 1 {
		t.Errorf("it says %q, or does not replay", notices)
	}
}

func TestTheOrderOfPacksMattersOnlyIfItChangesTheGame(t *testing.T) {
	price := func(name, gp string) fs.FS { return packOf(name, "items/rope.toml", "patch = \"rope\"\ncost = "+gp) }
	a, b, idle := price("a", "2"), price("b", "3"), packOf("idle")
	game := must(session.New(withStarter(a, b, idle), corridor, starter.Party("novices"), dice.SeedOf(1)))
	accept(t, game, crawl.GrantCoins{CharacterID: "character-0001", Coins: event.Coins{GP: 10}})
	accept(t, game, crawl.PurchaseEquipment{CharacterID: "character-0001", ItemIDs: []string{"rope"}})
	harmless := withStarter(idle, a, b)
	if loaded, notices := reload(t, harmless, game); notices != "" || replayCount(t, harmless, must(game.Save())) != 2 || undoAll(loaded) != 2 {
		t.Errorf("it says %q, or has settled the log", notices)
	}
	if loaded, notices := reload(t, withStarter(b, a, idle), game); !strings.Contains(notices, "order") || undoAll(loaded) != 0 {
		t.Errorf("it says %q, or has not settled the log", notices)
	}
}

func TestUpdatesBringASaveUpToDate(t *testing.T) {
	game, _ := reload(t, withStarter(packOf("extra")), walked(t, 2))
	cat, file := game.Catalog(), must(game.Save())
	var whole []byte
	for _, commands := range [][]crawl.Command{{paces[0], paces[1], paces[0]}, {crawl.Undo{}, crawl.Undo{}, paces[1]}, {paces[0]}} {
		whole = must(game.Save())
		mark := game.Bookmark()
		for _, cmd := range commands {
			accept(t, game, cmd)
		}
		file = append(file, must(game.SaveSince(mark))...)
	}
	for text, want := range map[string][]byte{string(file): must(game.Save()), string(file[:len(file)-20]): whole} {
		loaded, _, err := session.Load(cat, []byte(text))
		if err != nil || !bytes.Equal(must(loaded.Save()), want) || replayCount(t, cat, []byte(text)) != loaded.Commands()-3 {
			t.Errorf("a file of %d bytes loads as another game: %v", len(text), err)
		}
	}
	if _, _, err := session.Load(cat, append(file, `{"kind":"osr-save"}`...)); err == nil {
		t.Error("a save with another after it loads")
	}
}

func TestAnUndoThatCannotBeTrustedLeavesTheGame(t *testing.T) {
	forged := bytes.Replace(must(walked(t, 3).Save()), []byte(`"current_hp":9`), []byte(`"current_hp":8`), 2)
	game, _, err := session.Load(starter, forged)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := game.Do(crawl.Undo{}); err == nil || !bytes.Equal(must(game.Save()), forged) {
		t.Errorf("the undo gives %v, or has changed the game", err)
	}
}
