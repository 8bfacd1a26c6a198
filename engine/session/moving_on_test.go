package session_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

// cellar is written twice, so that two adventures have the same ids for their dungeon, cache, trigger and quest.
const cellar = `
[dungeons.cellar.levels.1]
wandering = { chance = 0 }
map = '''
+---+---+
| @   1 |
+---+---+
'''
areas.1 = { name = "Store", treasure = { id = "jar", gp = 50 } }

[triggers.purse]
when = { flag = "bell" }
commands = [{ grant_coins = { coins = { gp = 7 } } }]

[quests.end]
name = "The End"
objectives.win.when.flag = "won"
wins = true
`

var (
	enterCellar = crawl.EnterDungeon{DungeonID: "cellar"}
	takeJar     = crawl.TakeTreasure{FeatureID: "jar"}
)

func cellars(first string) *catalog.Catalog {
	return must(content.Load(packOf("mine", "adventures/first.toml", first, "adventures/second.toml", cellar,
		"conditions.toml", "[giddy]", "commands/spin.toml", "effect = { condition = 'giddy', duration = '1 day' }\ntarget = 'self'",
		"commands/chalk.lua", `return osr.command { during = "exploring", run = function() game.cell:attach { kind = "chalk" } end }`)))
}

func chalked(game *session.Session) bool {
	w := play.Behind(game).World
	return w.Ledger.On(w.Place(), "chalk") != nil
}

func mustReplay(t *testing.T, cat *catalog.Catalog, game *session.Session) {
	t.Helper()
	if err := session.Replay(cat, must(game.Save()), nil); err != nil {
		t.Fatal(err)
	}
}

func TestAPartyMovesOnWithAllItHasAndFindsTheRestAsItWasLeft(t *testing.T) {
	cat := cellars(cellar)
	game := begin(cat, "first")
	send(t, game, enterCellar, east, takeJar, ringBell, crawl.DropItems{CharacterID: hild, Coins: event.Coins{GP: 5}},
		crawl.Custom{Type: "mine/chalk", CharacterID: hild}, crawl.Custom{Type: "mine/spin", CharacterID: hild})
	if must(game.Do(crawl.MoveOn{AdventureID: "second"})).Accepted {
		t.Fatal("the party moved on from a dungeon")
	}
	raise(t, game, "won")
	date := play.Behind(game).World.Now()
	accept(t, game, crawl.MoveOn{AdventureID: "second"})
	g := play.Behind(game)
	if member := g.World.Party[0]; g.Mode() != crawl.Town || !member.Has("giddy") || member.XP == 0 || g.World.Now() != date {
		t.Fatalf("the mode is %s, the round %d, and Hild %+v", g.Mode(), g.World.Now(), member)
	}
	if send(t, game, enterCellar, east, takeJar, ringBell); chalked(game) {
		t.Error("the chalk came along")
	}
	wantGold(t, game, 52+57)
	send(t, game, west, crawl.TravelToTown{})
	mustReplay(t, cat, game)

	game, _ = reload(t, cellars(replaced(cellar, "| @   1 |", "| @   .   4 |", "areas.1", "areas.4", "triggers.purse", "triggers.gift")), game)
	send(t, game, crawl.MoveOn{AdventureID: "first"}, enterCellar, east, east, ringBell)
	if must(game.Do(takeJar)).Accepted || !chalked(game) {
		t.Error("the jar is full again, or the chalk is gone")
	}
	wantGold(t, game, 57+57)
	mustReplay(t, game.Catalog(), game)
}

func TestHoldingsComeFromThePartysTownAndStayElsewhere(t *testing.T) {
	catalogOf := func(first string) *catalog.Catalog {
		return must(content.Load(packOf("mine", "adventures/first.toml", first, "adventures/second.toml", cellar,
			"holdings/hut.toml", "capacity = 10", "commands/build.lua", `return osr.command { run = function()
				for _, site in ipairs { "party", "quay", "fort", "0202" } do game:found("hut", { at = site }) end
			end }`)))
	}
	game := begin(catalogOf(isle), "first")
	wantSites := func(want ...string) {
		t.Helper()
		var got []string
		for _, h := range must(game.View()).Holdings {
			got = append(got, h.Where)
		}
		if !slices.Equal(got[1:], want) {
			t.Errorf("the holdings are %q, not %q", got, want)
		}
	}
	send(t, game, crawl.Custom{Type: "mine/build", CharacterID: hild}, crawl.MoveOn{AdventureID: "second"})
	game, _ = reload(t, catalogOf(replaced(isle, "[towns.fort]", "[towns.keep]")), game)
	const left = "left behind on an earlier adventure"
	wantSites("in Town", left, left)
	accept(t, game, crawl.MoveOn{AdventureID: "first"})
	wantSites("in Quay", "in Keep", "in hex 0202")
}

func TestRetainersAndPackStateMoveOn(t *testing.T) {
	cat := must(content.Load(packOf("mine", "adventures/first.toml", cellar, "adventures/second.toml", cellar,
		"commands/enlist.lua", `return osr.command { run = function(_, use)
			use.source:hire { class = "fighter", level = 1, name = "Bors" }
			game.shared.enlisted = game.shared.enlisted + 1
			game:set_flag("enlisted", game.shared.enlisted)
		end }`, "pack.toml", "name = 'mine'\nversion = '1.0.0'\nstate = { enlisted = 0 }")))
	game, enlist := begin(cat, "first"), crawl.Custom{Type: "mine/enlist", CharacterID: hild}
	send(t, game, enlist, crawl.MoveOn{AdventureID: "second"}, enlist)
	g := play.Behind(game)
	if len(g.World.Party) != 3 || g.World.Party[1].Employer() != g.World.Party[0] || g.Flag("enlisted") != event.ScalarOf(2) {
		t.Errorf("the party is %v, and the pack has counted %v", g.World.Party, g.Flag("enlisted"))
	}
}

func TestABotsGameReplaysAsItMovesBetweenTheStartersAdventures(t *testing.T) {
	ids := starter.IDs(catalog.Adventures)
	game := must(session.New(starter, must(content.Adventure(starter, ids[0])), starter.Party("level_5"), dice.SeedOf(1)))
	for i := range 2 * len(ids) {
		if err := bot.New(uint64(i), bot.Purposeful).Play(game, 40, nil); err != nil {
			t.Fatal(err)
		}
		must(game.Do(crawl.EndEncounter{Outcome: "departed"}))
		send(t, game, crawl.PlaceParty{Location: crawl.Location{Kind: "town"}}, crawl.MoveOn{AdventureID: ids[(i+1)%len(ids)]})
		game, _ = reload(t, starter, game)
	}
	mustReplay(t, starter, game)
}

func TestMovingOnIsUndoneAcrossALoad(t *testing.T) {
	cat := cellars(cellar)
	game := begin(cat, "first")
	send(t, game, enterCellar, crawl.TravelToTown{})
	before := must(game.SaveState())
	accept(t, game, crawl.MoveOn{AdventureID: "second"})
	if game, _ = reload(t, cat, game); game.Adventure().Entry.ID != "mine/second" {
		t.Fatalf("the game is on %s", game.Adventure().Entry.ID)
	}
	if accept(t, game, crawl.Undo{}); string(must(game.SaveState())) != string(before) {
		t.Errorf("the game was\n%s\nand is\n%s", before, must(game.SaveState()))
	}
}

func TestAGameOutlivesTheAdventureThatItLeft(t *testing.T) {
	game := begin(cellars(cellar), "first")
	send(t, game, enterCellar, east, takeJar, west, crawl.TravelToTown{}, crawl.MoveOn{AdventureID: "second"})
	game, _ = reload(t, must(content.Load(packOf("mine", "adventures/second.toml", cellar))), game)
	game, _ = reload(t, cellars(cellar), game)
	if send(t, game, crawl.MoveOn{AdventureID: "first"}, enterCellar, east); must(game.Do(takeJar)).Accepted {
		t.Error("the jar is full again")
	}
}

func TestMovingOnIsOfferedOnceThePartyHasSetOut(t *testing.T) {
	offered := func(game *session.Session) (labels []string) {
		for _, action := range must(game.Actions(event.Player)) {
			for _, offer := range action.Offers {
				if _, moves := offer.Command.(crawl.MoveOn); moves {
					labels = append(labels, offer.Label)
				}
			}
		}
		return labels
	}
	game := begin(cellars(cellar), "first")
	got := offered(game)
	send(t, game, enterCellar)
	raise(t, game, "won")
	got = append(got, offered(game)...)
	send(t, game, crawl.MoveOn{AdventureID: "second"})
	if got = append(got, offered(game)...); !slices.Equal(got, []string{"Move on to the adventure Second", "Go back to the adventure First"}) {
		t.Errorf("the offers were %q", got)
	}
}

func TestAGameTakesInAnOsrlibDocumentWithItsOwnItems(t *testing.T) {
	document := func(name, item string) *dungeon.Adventure {
		return must(content.ParseAdventure(starter, "doc.json", []byte(`{"name": "`+name+`", "town": {"name": "T"},
			"items": [{"item_type": "gear", "id": "crank", "name": "`+item+`", "cost_gp": 1}],
			"dungeons": [{"id": "corridor", "levels": [{"number": 1, "width": 1, "height": 1, "entrance": [0, 0],
			"features": [{"id": "jar", "kind": "treasure_cache", "cell": [0, 0], "item_ids": ["crank"]}]}]}]}`)))
	}
	mill, enter := document("Mill", "Crank"), crawl.EnterDungeon{DungeonID: "corridor"}
	game := must(session.New(starter, corridor, loner, dice.SeedOf(1)))
	game, _, err := session.Load(starter, must(game.Save()), session.WithAdventure(mill))
	if err != nil {
		t.Fatal(err)
	}
	send(t, game, crawl.MoveOn{AdventureID: game.AdventureID(mill)}, enter, takeJar, crawl.TravelToTown{})
	accept(t, game, crawl.MoveOn{AdventureID: "document:1"})
	game, _ = reload(t, starter, game)
	send(t, game, crawl.MoveOn{AdventureID: game.AdventureID(mill)}, enter)
	if must(game.Do(takeJar)).Accepted || len(game.Party().Bundled.Items) != 1 {
		t.Errorf("the jar is full again, or the party exports %v", game.Party().Bundled)
	}
	mustReplay(t, starter, game)
	_, _, err = session.Load(starter, must(game.Save()), session.WithAdventure(document("Forge", "Bellows")))
	if err == nil || !strings.Contains(err.Error(), `"crank"`) {
		t.Errorf("another crank gives %v", err)
	}
}

func TestDamageToWhatWasLeftBehindIsAnError(t *testing.T) {
	cat := cellars(cellar)
	game := begin(cat, "first")
	send(t, game, enterCellar, crawl.TravelToTown{}, crawl.MoveOn{AdventureID: "second"})
	damaged := strings.Replace(string(must(game.SaveState())), `"levels":{"cellar:1":`, `"levels":{"cellar:2":null,"cellar:1":`, 1)
	game, _, err := session.Load(cat, []byte(damaged))
	if err != nil {
		t.Fatal(err)
	}
	if _, err = game.Do(crawl.MoveOn{AdventureID: "first"}); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("going back gives %v", err)
	}
	accept(t, game, enterCellar)
}

func TestApplicantsAndIllWillStayInTheirOwnAdventuresTown(t *testing.T) {
	cat := must(content.Load(packOf("mine", "adventures/first.toml", cellar, "adventures/second.toml", cellar,
		"tables/names.toml", "patch = 'given_names'\nrows = ['Pell']")))
	game, ask := begin(cat, "first"), crawl.Custom{Type: "ask_in_tavern"}
	hire := must(game.Parse([]byte(`{"command_type":"hire","character_id":"` + hild + `","applicant":"Pell","terms":"fair"}`)))
	offend := func(wantModifier string) {
		t.Helper()
		accept(t, game, ask)
		play.Behind(game).World.Load("hire", 2)
		if told := string(must(json.Marshal(must(game.Do(hire)).Events))); !strings.Contains(told, `"modifier":`+wantModifier+`,`) {
			t.Errorf("want a modifier of %s in %s", wantModifier, told)
		}
	}
	accept(t, game, crawl.GrantCoins{CharacterID: hild, Coins: event.Coins{GP: 50}})
	offend("0")
	accept(t, game, crawl.MoveOn{AdventureID: "second"})
	offend("0")
	accept(t, game, crawl.MoveOn{AdventureID: "first"})
	wantRefusal(t, game, ask, "srd.no_more_applicants")
	accept(t, game, crawl.AdvanceTime{N: 7, Unit: "day"})
	offend("-1")
}

func TestMilesWalkedDoNotCountOnAnotherAdventure(t *testing.T) {
	const wide = `town.hex = "0101"
		[region]
		map = ".\n.\n.\n."
		miles = 30
		terrain."." = "plain"
		travel.overland_travel = { checks_per_day = 0 }`
	game := begin(must(content.Load(packOf("mine", "adventures/first.toml", wide, "adventures/second.toml", wide,
		"terrains/plain.toml", "extends = 'clear'\nstraying = 0"))), "first")
	south := crawl.Travel{To: "0104"}
	send(t, game, south, crawl.EnterTown{TownID: "town"}, crawl.MoveOn{AdventureID: "second"})
	for day, want := range []string{"0101", "0102"} {
		if accept(t, game, south); play.Behind(game).Location().Hex != want {
			t.Errorf("after day %d the party is in %s, not %s", day+1, play.Behind(game).Location().Hex, want)
		}
	}
}
