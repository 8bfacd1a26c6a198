package session_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

var editedGames = flag.Int("edited-games", 12, "how many games are played while their adventures are edited")

var loner = &catalog.Party{Members: []catalog.Sheet{{
	Name: "Hild", ClassID: "fighter", Level: 1, Alignment: "lawful", MaxHP: 8, Scores: catalog.Scores{STR: 12, INT: 12, WIS: 12, DEX: 12, CON: 12, CHA: 12},
}}}

const hild = "character-0001"

func mine(adventure string, files ...string) *catalog.Catalog {
	return must(content.Load(packOf("mine", append(files, "adventures/pit.toml", adventure)...)))
}

func enterPit(t *testing.T, cat *catalog.Catalog) *session.Session {
	rules := catalog.DefaultRules()
	rules.Encumbrance = "none"
	game := must(session.New(cat, must(content.Adventure(cat, "pit")), loner, dice.SeedOf(1), session.WithRules(rules)))
	accept(t, game, crawl.EnterDungeon{DungeonID: "pit"})
	return game
}

func put(t *testing.T, game *session.Session, level int, cell dungeon.Cell) {
	accept(t, game, crawl.PlaceParty{Location: crawl.Location{Kind: "dungeon", DungeonID: "pit", LevelNumber: level, Position: &cell, Facing: dungeon.North}})
}

// gold is what the members have, and what lies in piles.
func gold(game *session.Session) (gp int) {
	var state struct {
		Levels map[string]struct {
			Piles map[string]struct{ Coins event.Coins }
		}
	}
	if err := json.Unmarshal(must(game.RefereeView()).Crawl, &state); err != nil {
		panic(err)
	}
	for _, level := range state.Levels {
		for _, pile := range level.Piles {
			gp += pile.Coins.GP
		}
	}
	return gp + game.Party().Members[0].Purse.GP
}

func (d *draft) find(r *room) (level int, cell dungeon.Cell) {
	for y, row := range r.level.grid {
		if x := slices.IndexFunc(row, func(t tile) bool { return t.room == r }); x >= 0 {
			cell = dungeon.Cell{x, y}
		}
	}
	return slices.Index(d.levels, r.level) + 1, cell
}

// loot tries to take a cache, and returns the gold that came of it.
func (d *draft) loot(t *testing.T, game *session.Session, r *room, i int) int {
	level, cell := d.find(r)
	put(t, game, level, cell)
	before := gold(game)
	must(game.Do(crawl.TakeTreasure{FeatureID: fmt.Sprintf("cache-%d-%d", r.number, i+1)}))
	return gold(game) - before
}

func (d *draft) under(game *session.Session) tile {
	at := play.Behind(game).Location()
	return d.levels[at.LevelNumber-1].at(at.Position[0], at.Position[1])
}

// delve loots a few caches, wanders off, and drops a coin.
func (d *draft) delve(t *testing.T, game *session.Session) {
	for range 3 {
		if r := d.rooms()[d.IntN(len(d.rooms()))]; len(r.caches) > 0 {
			i := d.IntN(len(r.caches))
			d.loot(t, game, r, i)
			r.caches[i].taken = true
		}
	}
	for range d.IntN(6) {
		must(game.Do(crawl.MoveParty{Direction: dungeon.Directions[d.IntN(4)]}))
	}
	must(game.Do(crawl.DropItems{CharacterID: hild, Coins: event.Coins{GP: 1}}))
}

func TestAGameOutlivesRandomEditsToItsAdventure(t *testing.T) {
	for seed := range uint64(*editedGames) {
		d := newDraft(seed)
		game := enterPit(t, mine(d.toml()))
		for round := range 5 {
			d.delve(t, game)
			stood, had := d.under(game).room, gold(game)
			clear(d.touched)
			edits := []string{d.edit(), d.edit(), d.edit(), d.edit()}
			where := fmt.Sprintf("seed %d, round %d, after %q", seed, round, edits)
			game, _ = reload(t, mine(d.toml()), game)
			if now := d.under(game); !now.floor || stood != nil && !stood.cut && now.room != stood {
				t.Fatalf("%s: the party was in %+v, and is on %+v\n%s", where, stood, now, d.toml())
			}
			if has := gold(game); has != had {
				t.Fatalf("%s: there was %d gp, and is %d", where, had, has)
			}
			raid, notices := reload(t, game.Catalog(), game)
			for _, r := range d.rooms() {
				for i, h := range r.caches {
					if got := d.loot(t, raid, r, i); h.taken && got != 0 || !h.taken && got != h.gp || notices != "" {
						t.Fatalf("%s: %+v in room %d gives %d gp; %s\n%s", where, *h, r.number, got, notices, d.toml())
					}
				}
			}
		}
	}
}

const pit = `
[levels.1]
wandering = { chance = 0 }
map = '''
+---+---+---+---+
| @   . L 1   2 |
+---+---+---+---+
'''
doors.L = { locked = true }
areas.1 = { name = "Guard Room", encounter = { monster = "imp", stance = "attacks" } }
areas.2 = { name = "Vault", treasure = { id = "jar", description = "A jar", gp = 50, items = "charm" } }

[triggers.purse]
when = { flag = "bell" }
commands = [{ grant_coins = { coins = { gp = 7 } } }]
`

var ringBell = crawl.SetFlag{Key: "bell", Value: event.ScalarOf(true)}

var pitFiles = []string{
	"monsters/imp.toml", "ac = 9\nhd = 1\nattacks = \"bite (1)\"",
	"items/charm.toml", "name = \"Charm\"\nweight = 1",
	"conditions.toml", "[giddy]",
	"commands/spin.toml", "effect = { condition = \"giddy\", duration = \"1 day\" }\ntarget = \"self\"",
}

func replaced(text string, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(text)
}

func TestDoorsTriggersAndNamedCachesFollowAnEdit(t *testing.T) {
	game := enterPit(t, mine(pit, pitFiles...))
	accept(t, game, crawl.SetDoorState{DungeonID: "pit", LevelNumber: 1, X: 2, Direction: dungeon.West, Open: new(true), Wedged: new(true), Unlocked: new(true)})
	put(t, game, 1, dungeon.Cell{3, 0})
	accept(t, game, crawl.TakeTreasure{FeatureID: "jar"})
	accept(t, game, ringBell)
	edited := replaced(pit, "map = '''\n", "map = '''\n+---+\n| . |\n", "| @   .", "| @   .   .", "---+\n'''", "---+---+\n'''", "triggers.purse", "triggers.gift",
		`description = "A jar", gp = 50`, `description = "An urn", sp = 9`, `, encounter = { monster = "imp", stance = "attacks" }`, "")
	game, _ = reload(t, mine(edited, pitFiles...), game)
	if result := must(game.Do(crawl.TakeTreasure{FeatureID: "jar"})); result.Accepted || result.Rejections[0].Code != "exploration.feature.emptied" {
		t.Errorf("taking the jar again gives %+v", result)
	}
	for _, way := range []dungeon.Direction{dungeon.West, dungeon.West, dungeon.East, dungeon.East} {
		accept(t, game, crawl.MoveParty{Direction: way})
	}
	accept(t, game, ringBell)
	if gp := gold(game); gp != 57 {
		t.Errorf("the party has %d gp", gp)
	}
}

func TestWhatThePacksLoseIsKeptAndComesBack(t *testing.T) {
	whole := mine(pit, pitFiles...)
	game := enterPit(t, whole)
	put(t, game, 1, dungeon.Cell{3, 0})
	accept(t, game, crawl.TakeTreasure{FeatureID: "jar"})
	accept(t, game, ringBell)
	accept(t, game, crawl.Custom{Type: "mine/spin", CharacterID: hild})
	accept(t, game, crawl.MoveParty{Direction: dungeon.West})

	gutted := mine("[levels.1]\nmap = '''\n+---+---+\n| @   . |\n+---+---+\n'''")
	game, notices := reload(t, gutted, game)
	for _, listed := range []string{"mine/imp", "mine/charm", "effect", "jar on level 1", "the trigger purse", "nearest floor"} {
		if !strings.Contains(notices, listed) {
			t.Errorf("%q is not in %q", listed, notices)
		}
	}
	accept(t, game, crawl.MoveParty{Direction: dungeon.West})
	game, _ = reload(t, gutted, game)

	game, notices = reload(t, whole, game)
	if member := play.Behind(game).World.Party[0]; member.Inventory.Find("mine/charm") == nil || !member.Has("giddy") || !strings.Contains(notices, "back in play") {
		t.Errorf("Hild is %+v, and the notices are %q", member, notices)
	}
	put(t, game, 1, dungeon.Cell{3, 0})
	accept(t, game, ringBell)
	if must(game.Do(crawl.TakeTreasure{FeatureID: "jar"})).Accepted || gold(game) != 57 {
		t.Errorf("the jar is full again, or the party has %d gp", gold(game))
	}
}

func TestAPartyOnALevelThatIsCutGoesToTheEntrance(t *testing.T) {
	deep := pit + "[levels.2]\nmap = '''\n+---+---+\n| .   . |\n+---+---+\n'''"
	game := enterPit(t, mine(deep, pitFiles...))
	put(t, game, 2, dungeon.Cell{1, 0})
	accept(t, game, crawl.GrantCoins{CharacterID: hild, Coins: event.Coins{GP: 5}})
	accept(t, game, crawl.DropItems{CharacterID: hild, Coins: event.Coins{GP: 5}})
	game, notices := reload(t, mine(pit, pitFiles...), game)
	if accept(t, game, crawl.TravelToTown{}); !strings.Contains(notices, "level 2") {
		t.Errorf("the notices are %q", notices)
	}
	if game, _ = reload(t, mine(deep, pitFiles...), game); gold(game) != 5 {
		t.Errorf("with the level back, there is %d gp", gold(game))
	}
}

func TestAGroupThatWasLeftInPeaceFollowsItsRoom(t *testing.T) {
	peaceful := replaced(pit, `stance = "attacks"`, `stance = "friendly", count = "1d20"`)
	game := enterPit(t, mine(peaceful, pitFiles...))
	put(t, game, 1, dungeon.Cell{3, 0})
	accept(t, game, crawl.MoveParty{Direction: dungeon.West})
	met := len(play.Behind(game).Encounter().FoeLine)
	accept(t, game, crawl.Evade{})
	game, _ = reload(t, mine(replaced(peaceful, "L 1 ", "L 7 ", "areas.1 ", "areas.7 ", "map = '''\n", "map = '''\n+---+\n| . |\n"), pitFiles...), game)
	accept(t, game, crawl.ApproachGroup{})
	if again := len(play.Behind(game).Encounter().FoeLine); again != met {
		t.Errorf("%d were met, and now there are %d", met, again)
	}
}
