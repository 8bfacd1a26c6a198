package fuzz_test

import (
	"io/fs"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/cmd/osr/internal/importer"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/session"
)

const weir, bundle = "../importer/testdata/weir.json", "testdata/bundle.json"

// pack loads a pack written as one text, in which a line "== NAME" starts each file.
func packOf(text string) (*catalog.Catalog, error) {
	files := fstest.MapFS{"pack.toml": {Data: []byte(`name = "fen"`)}}
	for part := range strings.SplitSeq("\n"+text, "\n== ") {
		if name, body, _ := strings.Cut(part, "\n"); fs.ValidPath(name) && strings.Count(name, "/") < 2 && path.Ext(name) == path.Ext(strings.TrimSpace(name)) {
			files[name] = &fstest.MapFile{Data: []byte(body)}
		}
	}
	return content.Load(files)
}

// entries writes files of an example pack as pack reads them.
func entries(name string, paths ...string) (text string) {
	for _, path := range paths {
		text += "== " + path + "\n" + strings.ReplaceAll(example(name, path), name+"/", "fen/") + "\n"
	}
	return text
}

// tryPack plays a pack's adventures, fights its monsters and carries its items.
func tryPack(t *testing.T, text string) bool {
	cat, err := packOf(text)
	if err != nil {
		var problems content.Problems
		problems.Add(err)
		for _, p := range problems {
			if p.File == "" { // a file's name has no line
				t.Errorf("this has no place: %v", p)
			} else if strings.Contains(p.Message, "fault in osr") {
				t.Error(p)
			}
		}
		return false
	}
	own := func(kind catalog.Kind) (ids []string) {
		for _, id := range cat.IDs(kind) {
			if strings.Contains(id, "/") {
				ids = append(ids, id)
			}
		}
		return ids
	}
	party, err := content.ParseParty(cat, "party.toml", []byte(example("starter", "parties/novices.toml")))
	adventure, failure := content.ParseAdventure(cat, "weir", []byte(file(weir)))
	if err != nil || failure != nil {
		return true // the pack has changed what they need
	}
	for _, id := range own(catalog.Adventures) {
		play(t, cat, must(content.Adventure(cat, id)), party)
		return true
	}
	game, err := session.New(cat, adventure, party, dice.SeedOf(1))
	if err != nil {
		noBug(t, err)
		return true
	}
	send := func(format string, id string) {
		_, err := game.Do(must(crawl.ParseCommand(cat, []byte(strings.Replace(format, "ID", id, 1)))))
		noBug(t, err)
	}
	for _, id := range own(catalog.Items) {
		send(`{"command_type": "grant_item", "character_id": "character-0001", "item_id": "ID"}`, id)
	}
	send(`{"command_type": "enter_dungeon", "dungeon_id": "ID"}`, adventure.Dungeons[0].ID)
	for _, id := range own(catalog.Monsters) {
		send(`{"command_type": "spawn_monsters", "template_id": "ID", "count_fixed": 2, "distance_feet": 10}`, id)
		send(`{"command_type": "ID"}`, "engage_battle")
	}
	playOn(t, game, cat)
	return true
}

func FuzzTOMLPacks(f *testing.F) {
	documents(f, []string{
		entries("fenland", "damage_types.toml", "tags.toml", "monsters/rime_goblin.toml", "monsters/peat_jelly.toml", "conditions/brittle.lua"),
		entries("fenland", "tags.toml", "monsters/grave_hound.toml", "spells/call_grave_hounds.toml", "spells/cinder_lance.toml"),
		entries("fenland", "tags.toml", "spells/cinder_lance.toml", "classes/barrow_reeve.toml", "items/bill_hook.toml"),
		entries("grim", "pack.toml", "monsters/goblin.toml", "options/deepfolk.toml"),
		entries("house_rules", "events.toml", "tables/mishaps.toml"),
	}, tryPack)
}

func FuzzLuaPacks(f *testing.F) {
	documents(f, []string{
		entries("fenland", "events.toml", "monsters/mitosis_ooze.lua"),
		entries("fenland", "items/thirsting_blade.lua", "items/quiver.lua"),
		entries("fenland", "conditions/brittle.lua", "spells/ticking_ember.lua"),
		entries("house_rules", "events.toml", "rules/criticals.lua", "rules/cleave.lua") + "== monsters/imp.toml\nextends = \"goblin\"",
	}, tryPack)
}

func FuzzTOMLAdventures(f *testing.F) {
	documents(f, []string{"== adventures/pit.toml\n" + file("testdata/pit.toml")}, tryPack)
}

func FuzzMaps(f *testing.F) {
	f.Add("+---+---+\n| @ D 1 |\n+-S-+   +\n| 2 | 1 |\n+---+---+")
	f.Add("\n    +---+\n    |@12|\n    +   +---+\n    | .   é |\n    +---+---+\n")
	f.Add("+---+\n|\t@ |\n+--+")
	f.Fuzz(func(t *testing.T, drawn string) {
		load := func(drawn string) (*catalog.Catalog, error) {
			return packOf("== adventures/pit.toml\n[levels.1]\nmap = '''\n" + drawn + "\n'''")
		}
		cat, err := load(drawn)
		if strings.Contains(drawn, "'''") || strings.Contains(drawn, "== ") || refused(t, err) {
			return
		}
		adventure := must(content.Adventure(cat, "pit"))
		level := adventure.Dungeons[0].Levels[0]
		redrawn, err := importer.Draw(level).Text()
		if err != nil {
			return // it has more kinds of door or mark than there are letters
		}
		again, err := load(redrawn)
		if err != nil {
			t.Fatalf("drawn again as\n%s\nit gives %v", redrawn, err)
		}
		if got := must(content.Adventure(again, "pit")).Dungeons[0].Levels[0]; len(got.Edges) != len(level.Edges) || *got.Entrance != *level.Entrance {
			t.Errorf("drawn again as\n%s\nit is another level", redrawn)
		}
		play(t, cat, adventure, must(content.ParseParty(cat, "party.toml", []byte(example("starter", "parties/novices.toml")))))
	})
}

func FuzzJSONAdventures(f *testing.F) {
	documents(f, []string{file(weir), file(bundle)}, func(t *testing.T, text string) bool {
		adventure, err := content.ParseAdventure(starter, "in.json", []byte(text))
		if !refused(t, err) {
			play(t, starter, adventure, novices)
		}
		return err == nil
	})
}

func FuzzParties(f *testing.F) {
	documents(f, []string{example("starter", "parties/level_3.toml"), file("testdata/party.json")}, func(t *testing.T, text string) bool {
		party, err := content.ParseParty(starter, "in", []byte(text))
		if !refused(t, err) {
			play(t, starter, cellars, party)
		}
		return err == nil
	})
}
