package hostile

import (
	"bytes"
	"io/fs"
	"path"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/session"
)

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// meddler works the caches that games share, and breaks the machine that runs it on a day's rest.
const meddler = `
local names = { "troll", "ghoul", "wight", "medusa" }
return osr.rule { state = { turns = 0 }, on = {
  turn = function(rule)
    rule.state.turns = rule.state.turns + game:get("monster", game:pick(names)).morale
    if game.party[1] then game.party[1]:attach { duration = "1 round", modify = { save = game:roll("1d6") } } end
  end,
  rest = function(_, it) while it.name == "day" do end end,
} }`

func sharedPacks() *catalog.Catalog {
	cat, err := content.Load(content.Example("starter"), content.Example("grim"),
		fstest.MapFS{"pack.toml": {Data: []byte(`name = "meddler"`)}, "rules/r.lua": {Data: []byte(meddler)}})
	must(err)
	return cat
}

func begin(cat *catalog.Catalog, seed uint64) *session.Session {
	adventure, err := content.Adventure(cat, "bell_cellars")
	must(err)
	game, err := session.New(cat, adventure, cat.Party(adventure.PartyID), dice.SeedOf(seed), session.Unattended("referee"))
	must(err)
	return game
}

func playOut(t *testing.T, cat *catalog.Catalog, seed uint64) []byte {
	game := begin(cat, seed)
	if _, err := game.Do(crawl.Rest{Kind: "day"}); err == nil {
		t.Error("the endless rest ended")
	}
	monsters := cat.IDs(catalog.Monsters)
	for i := range 30 { // the SRD is parsed on first use
		cat.Monster(monsters[(int(seed)*7+i)%len(monsters)])
	}
	if err := bot.New(seed, bot.Purposeful).Play(game, 40, nil); err != nil {
		t.Error(err)
	}
	saved, err := game.Save()
	must(err)
	return saved
}

// CI runs this with the race detector too.
func TestGamesThatSharePacksPlayAsIfAlone(t *testing.T) {
	shared, saves := sharedPacks(), make([][]byte, 8)
	var games sync.WaitGroup
	for seed := range saves {
		games.Go(func() { saves[seed] = playOut(t, shared, uint64(seed)) })
	}
	games.Wait()
	for seed, saved := range saves {
		if !bytes.Equal(saved, playOut(t, sharedPacks(), uint64(seed))) {
			t.Errorf("game %d went differently among others", seed)
		}
	}
}

// An effect that ticks every round is the costliest thing that honest packs bring.
func TestHonestPlayFitsTheBudget(t *testing.T) {
	cat, err := content.Load(content.Example("starter"))
	must(err)
	game := begin(cat, 1)
	do := func(cmd crawl.Command) {
		t.Helper()
		if result, err := game.Do(cmd); err != nil || !result.Accepted {
			t.Fatal(cmd, err, result.Rejections)
		}
	}
	const wearer = "character-0001"
	do(crawl.GrantItem{CharacterID: wearer, ItemID: "ring_of_regeneration"})
	do(crawl.EquipItem{CharacterID: wearer, ItemID: "magic-item-0001"})
	if view, err := game.RefereeView(); err != nil || !bytes.Contains(view.World, []byte(`"item":"magic-item-0001"`)) {
		t.Fatal("the ring does not tick", err)
	}
	do(crawl.AdvanceTime{N: 28, Unit: "day"})
}

// engine/internal/growth loads a pack of 5,000 entries.
func TestLargeHonestPacksLoad(t *testing.T) {
	const luaBytes = 1_400_000 // as docs/limits.md says
	large, copied := fstest.MapFS{}, 0
	var sources []string
	must(fs.WalkDir(content.SRD(), ".", func(name string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() {
			return err
		}
		data, err := fs.ReadFile(content.SRD(), name)
		large[name] = &fstest.MapFile{Data: data}
		if folder, base := path.Split(name); folder != "" && folder != "system/" && !strings.HasPrefix(folder, "tests/") {
			sources = append(sources, name)
			if path.Ext(base) == ".lua" {
				copied += len(data)
			}
		}
		return err
	}))
	for _, prefix := range []string{"second_", "third_"} {
		for _, name := range sources {
			folder, base := path.Split(name)
			if isLua := path.Ext(base) == ".lua"; isLua && copied >= luaBytes {
				continue
			} else if isLua {
				copied += len(large[name].Data)
			}
			large[folder+prefix+base] = large[name]
		}
	}
	if copied < luaBytes {
		t.Errorf("there are only %d bytes of Lua", copied)
	}
	if _, err := content.Load(large); err != nil {
		t.Errorf("%.500s", err)
	}
	row := " ." + strings.Repeat("   .", 499) + "\n\n"
	drawn := "levels.1.map = '''\n+\n @" + row[2:] + strings.Repeat(row, 499) + "'''"
	if _, err := content.Load(fstest.MapFS{"pack.toml": {Data: []byte(`name = "large"`)}, "adventures/a.toml": {Data: []byte(drawn)}}); err != nil {
		t.Errorf("%.500s", err)
	}
}
