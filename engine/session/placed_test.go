package session_test

import (
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

// shrine pays 1 gp for the first visit to its altar, 10 for its charm and 100 for bringing that home.
const shrine = `return osr.adventure {
  name = "The Shrine",
  levels = { ["1"] = {
    map = "+---+---+\n| @   1 |\n+---+---+\n", wandering = { chance = 0 },
    areas = { ["1"] = {
      name = "Altar", state = { visits = 0 }, treasure = { id = "bowl", items = "charm" },
      on = { enter = function(self, e)
        self.state.visits = self.state.visits + 1
        if self.state.visits == 1 then game.party[1]:gain { gp = 1 } end
      end },
    } },
  } },
  triggers = { found = { when = { acquire = "charm" }, commands = { { grant_coins = { coins = { gp = 10 } } } } } },
  quests = { fetch = {
    name = "Fetch", wins = true, rewards = { { grant_coins = { coins = { gp = 100 } } } },
    objectives = { home = { when = { town = true, provided = { has_item = "charm" } } } },
  } },
}`

const twins = `
[dungeons.upper.levels.1]
map = '''
+---+---+
| @   > |
+---+---+
'''
wandering = { chance = 0 }
stairs.">" = { dungeon = "lower" }

[dungeons.lower.levels.1]
map = '''
+---+---+
| @   1 |
+---+---+
'''
wandering = { chance = 0 }

[triggers.deep]
when = { dungeon = "lower", enter = "1" }
commands = [{ place_party.location = { kind = "dungeon", dungeon_id = "upper", level_number = 1, position = [0, 0], facing = "east" } },
  { set_flag = { key = "sent_back", value = true } }]
`

func withModules(adventure string, files ...string) (*catalog.Catalog, error) {
	modules := []string{"adventures/shrine.lua", shrine, "adventures/twins.toml", twins, "items/charm.toml", "weight = 1"}
	return content.Load(packOf("mine", append(append(modules, files...), "adventures/land.toml", adventure)...))
}

func begin(cat *catalog.Catalog, id string) *session.Session {
	return must(session.New(cat, must(content.Adventure(cat, id)), loner, dice.SeedOf(1)))
}

func send(t *testing.T, game *session.Session, commands ...crawl.Command) {
	t.Helper()
	for _, cmd := range commands {
		accept(t, game, cmd)
	}
}

func wantGold(t *testing.T, game *session.Session, want int) {
	t.Helper()
	if gp := gold(game); gp != want {
		t.Fatalf("there is %d gp, not %d", gp, want)
	}
}

var east, west = paces[0], paces[1]

func TestADungeonThatIsPlacedTwiceHasTwoStoriesAndEndsNothing(t *testing.T) {
	const land = "dungeons.near.from = 'shrine'\ndungeons.far.from = 'shrine'"
	game := begin(must(withModules(land)), "land")
	send(t, game, crawl.EnterDungeon{DungeonID: "near"}, east, crawl.TakeTreasure{FeatureID: "bowl"}, west)
	wantGold(t, game, 11)
	send(t, game, crawl.RemoveItem{CharacterID: hild, ItemID: "mine/charm", Quantity: 1}, crawl.TravelToTown{})
	game, _ = reload(t, must(withModules(replaced(land, "near", "nigh"))), game)
	send(t, game, crawl.EnterDungeon{DungeonID: "nigh"}, east, west, crawl.TravelToTown{})
	wantGold(t, game, 11)
	send(t, game, crawl.EnterDungeon{DungeonID: "far"}, east, crawl.TakeTreasure{FeatureID: "bowl"}, west)
	wantGold(t, game, 22)
	send(t, game, crawl.TravelToTown{})
	if wantGold(t, game, 222); play.Behind(game).Mode() != crawl.Town {
		t.Errorf("the mode is %s", play.Behind(game).Mode())
	}
}

func TestDungeonsThatArePlacedTogetherStayJoined(t *testing.T) {
	const pair = "dungeons.b.from = { adventure = 'twins', dungeon = 'lower' }\n" +
		"dungeons.a.from = { adventure = 'twins', dungeon = 'upper' }"
	nested := replaced(pair, "twins", "middle", "lower", "y", "upper", "x")
	for name, land := range map[string]string{"directly": pair, "through another": nested} {
		game := begin(must(withModules(land, "adventures/middle.toml", replaced(pair, "s.b.", "s.y.", "s.a.", "s.x."))), "land")
		send(t, game, crawl.EnterDungeon{DungeonID: "a"}, east, crawl.UseStairs{})
		below := play.Behind(game).Location().DungeonID
		accept(t, game, east)
		if at := play.Behind(game).Location(); below != "b" || at.DungeonID != "a" || *at.Position != (dungeon.Cell{}) {
			t.Errorf("%s: the stairs led to %s, and the trigger to %+v", name, below, at)
		}
	}
}

func TestWhatCannotBePlacedIsRefusedAtItsLine(t *testing.T) {
	const lower, upper = ".from = { adventure = 'twins', dungeon = 'lower' }\n", ".from = { adventure = 'twins', dungeon = 'upper' }\n"
	for land, want := range map[string]string{
		"dungeons.a.from = 'land'":                      "mine/land cannot be placed inside itself",
		"dungeons.a.from = 'twins'":                     "say which `dungeon`",
		"dungeons.a.from = 'shrime'":                    "is not among the adventures",
		"dungeons.a.name = 'Nothing'":                   "either `levels` or `from`",
		"dungeons.a" + upper:                            `the dungeon "lower" of mine/twins, so place that too`,
		"dungeons.a" + replaced(lower, "lower", "lowr"): `there is no dungeon "lowr"`,
		"dungeons.a" + upper + "dungeons.b" + lower + "dungeons.c" + upper + "dungeons.d" + lower: `both set the flag "sent_back"`,
		"dungeons.a.from = 'shrine'\ndungeons.b.from = 'shrine'\ntriggers.t.when.level = 1":       "say which `dungeon`",
	} {
		if _, err := withModules(land); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "land.toml:") {
			t.Errorf("%s\ngives %v, not %s", land, err, want)
		}
	}
	_, err := withModules("dungeons.a.from = 'other'", "adventures/other.toml", "dungeons.a.from = 'land'")
	if err == nil || !strings.Contains(err.Error(), "inside itself") {
		t.Errorf("a ring gives %v", err)
	}
}

func TestAPlacedStoryKeepsToItsTownAndATriggerToItsHex(t *testing.T) {
	const land = isle + `
[dungeons.shrine]
hex = "0101"
hidden = true
from = { adventure = "shrine", town = "fort" }

[triggers.toll]
when = { hex = "0201" }
commands = [{ grant_coins = { coins = { gp = 200 } } }]

[triggers.welcome]
when = { town = "quay" }
commands = [{ grant_coins = { coins = { gp = 400 } } }]
`
	game := begin(must(withModules(land)), "land")
	if quests := play.Behind(game).ActiveQuests(); len(quests) > 0 {
		t.Errorf("the quest %s tells of a hidden dungeon", quests[0].ID)
	}
	in := func(town string) crawl.Command {
		return crawl.PlaceParty{Location: crawl.Location{Kind: "town", TownID: town}}
	}
	send(t, game, in("fort"), crawl.PlaceParty{Location: crawl.Location{
		Kind: "dungeon", DungeonID: "shrine", LevelNumber: 1, Position: &dungeon.Cell{}, Facing: dungeon.North,
	}}, east, crawl.TakeTreasure{FeatureID: "bowl"})
	wantGold(t, game, 11)
	send(t, game, in("quay"))
	wantGold(t, game, 411)
	send(t, game, in("fort"))
	wantGold(t, game, 511)
	send(t, game, crawl.Travel{To: "0201"})
	wantGold(t, game, 711)
}

func TestAPlacedDungeonHasItsSourcesNameUnlessItIsGivenOne(t *testing.T) {
	const land = `town.hex = "0101"
		region = { map = "..", terrain = { "." = "clear" } }
		dungeons.shrine = { from = "shrine", hex = "0101" }
		dungeons.far = { from = "shrine", hex = "0201", name = "Far Chapel" }`
	a := must(content.Adventure(must(withModules(land)), "land"))
	for id, want := range map[string]string{"shrine": "The Shrine", "far": "Far Chapel"} {
		if name, onMap := a.Dungeon(id).Name, a.Region.Site(id).Name; name != want || onMap != want {
			t.Errorf("%s is called %q, and %q on the map", id, name, onMap)
		}
	}
}
