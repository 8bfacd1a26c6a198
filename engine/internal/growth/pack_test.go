//go:build unix

package growth

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/session"
)

// mix is what each ten entries of a pack are copies of.
var mix = [...]string{
	"monsters/*.toml", "monsters/*.toml", "monsters/*.toml", "monsters/*.toml",
	"spells/*.toml", "spells/*.toml", "spells/*.lua",
	"items/*.toml", "items/*.toml", "items/*.lua",
}

// compendium is the arena with that many of the SRD's entries, under new ids.
func compendium(entries int) fstest.MapFS {
	pack, originals, used := arena(), map[string][]string{}, map[string]int{}
	for i := range entries {
		pattern := mix[i%len(mix)]
		if originals[pattern] == nil {
			originals[pattern] = must(fs.Glob(content.SRD(), pattern))
		}
		original := originals[pattern][used[pattern]%len(originals[pattern])]
		used[pattern]++
		folder, name := path.Split(original)
		text := strings.ReplaceAll(string(must(fs.ReadFile(content.SRD(), original))), `osr.import("`, `osr.import("srd/`)
		pack[fmt.Sprintf("%sn%d_%s", folder, i, name)] = &fstest.MapFile{Data: []byte(text)}
	}
	return pack
}

func TestTheLargestPackLoads(t *testing.T) {
	if _, err := content.Load(compendium(5000)); err != nil {
		t.Errorf("%.1500s", err)
	}
}

func BenchmarkEntries(b *testing.B) {
	sizes, packs, catalogs := [2]int{500, 5000}, map[int]fs.FS{}, map[int]*catalog.Catalog{}
	for _, size := range sizes {
		folder := b.TempDir() // a MapFS searches all its files for each folder
		if err := os.CopyFS(folder, compendium(size)); err != nil {
			b.Fatal(err)
		}
		packs[size] = must(content.Open(folder))
	}
	load := func(entries int) *catalog.Catalog { return must(content.Load(packs[entries])) }
	compare(b, "load", "entry", sizes, func(entries int) func() int {
		return func() int {
			load(entries)
			return entries
		}
	})
	compareKept(b, "entry", sizes, load)
	loaded := func(entries int) *catalog.Catalog {
		if catalogs[entries] == nil {
			catalogs[entries] = load(entries)
		}
		return catalogs[entries]
	}
	inTown := func(entries int) *session.Session {
		cat := loaded(entries)
		return must(session.New(cat, must(content.Adventure(cat, "hall")), fighters(4), dice.SeedOf(1)))
	}
	below := func(entries int) *session.Session { return enter(loaded(entries), 4) }
	inBattle := func(entries int) *session.Session { return engage(below(entries), "dummy", 5) }
	compare(b, "start", "game", sizes, func(entries int) func() int {
		inTown(entries)
		return times(500, func(int) { inTown(entries) })
	})
	compare(b, "move", "move", sizes, func(entries int) func() int { return pace(below(entries), 20_000) })
	compare(b, "round", "round", sizes, func(entries int) func() int { return fight(inBattle(entries), 1000, melee) })
	for _, c := range []struct {
		name string
		game func(entries int) *session.Session
	}{{"town", inTown}, {"dungeon", below}, {"battle", inBattle}} {
		compare(b, "view_"+c.name, "view", sizes, func(entries int) func() int { return look(c.game(entries), 500) })
		compare(b, "actions_"+c.name, "list", sizes, func(entries int) func() int { return listActions(c.game(entries), 100) })
	}
}
