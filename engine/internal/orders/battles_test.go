// Package orders_test fights battles on the orders that the legal actions put first.
package orders_test

import (
	"flag"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

var long = flag.Bool("long", false, "fight 500 battles with each party")

// grounds has a corridor, where two fight abreast, and a hall, where six do.
const grounds = `
name = "Grounds"
[levels.1]
map = '''
+---+---+---+---+
| @ | 1   1   1 |
+---+   +   +   +
    | 1   1   1 |
    +   +   +   +
    | 1   1   1 |
    +---+---+---+
'''
wandering = { chance = 0 }
areas.1.name = "Hall"
`

var loaded = sync.OnceValues(func() (*catalog.Catalog, error) {
	return content.Load(content.Example("starter"), fstest.MapFS{
		"pack.toml":               {Data: []byte(`name = "grounds"`)},
		"adventures/grounds.toml": {Data: []byte(grounds)},
	})
})

type foes struct {
	monster string
	count   int
}

// A matchup is a ready-made party, and foes from the trivial to the deadly.
type matchup struct {
	party string
	// The first release's default orders won so many of the short run's battles, and of the long run's.
	shortWins, longWins int
	foes                []foes
}

var matchups = []matchup{
	{"novices", 71, 487, []foes{
		{"giant_rat", 4}, {"kobold", 8}, {"goblin", 5}, {"orc", 6}, {"skeleton", 5},
		{"bandit", 4}, {"normal_wolf", 3}, {"zombie", 3}, {"ogre", 1},
	}},
	{"level_3", 57, 401, []foes{
		{"giant_rat", 6}, {"orc", 12}, {"gnoll", 6}, {"ghoul", 3}, {"zombie", 8},
		{"bugbear", 4}, {"lizard_man", 6}, {"ogre", 3}, {"owl_bear", 1},
	}},
	{"level_5", 64, 440, []foes{
		{"centipede_giant", 12}, {"orc", 20}, {"gnoll", 12}, {"ghoul", 6}, {"wight", 3},
		{"bugbear", 8}, {"ogre", 5}, {"troll", 2}, {"minotaur", 3},
	}},
	{"level_7", 66, 458, []foes{
		{"goblin", 6}, {"hobgoblin", 24}, {"bugbear", 12}, {"mummy", 3}, {"ogre", 8},
		{"troll", 4}, {"owl_bear", 4}, {"hill_giant", 3}, {"gargoyle", 5},
	}},
	{"level_9", 67, 460, []foes{
		{"kobold", 6}, {"gnoll", 24}, {"wraith", 5}, {"ogre", 12}, {"troll", 5},
		{"minotaur", 6}, {"hill_giant", 5}, {"frost_giant", 3}, {"manticore", 4},
	}},
}

type tally struct{ battles, wins, deaths, areas, friendsHit int }

func TestDefaultOrdersSpareFriendsAndWin(t *testing.T) {
	cat, err := loaded()
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range matchups {
		battles, floor := 72, m.shortWins
		if *long {
			battles, floor = 500, m.longWins
		}
		var total tally
		for seed := range battles {
			if err := total.fight(cat, m, seed); err != nil {
				t.Fatalf("%s, seed %d: %v", m.party, seed, err)
			}
		}
		t.Logf("%s: %+v", m.party, total)
		hasAreas := slices.Contains(cat.Party(m.party).Members[4].Memorized, "fire_ball")
		if total.friendsHit > 0 || total.wins < floor || hasAreas && total.areas < battles/4 {
			t.Errorf("%s: got %+v, want no friend hit, %d wins, and area spells if it has them", m.party, total, floor)
		}
	}
}

func (total *tally) fight(cat *catalog.Catalog, m matchup, seed int) error {
	adventure, err := content.Adventure(cat, "grounds")
	if err != nil {
		return err
	}
	unattended := session.Unattended(event.Player, event.Referee)
	game, err := session.New(cat, adventure, cat.Party(m.party), dice.SeedOf(uint64(seed)), unattended)
	if err != nil {
		return err
	}
	met, cell, feet := m.foes[seed%len(m.foes)], dungeon.Cell{seed % 2 * 2, 0}, []int{10, 30, 60, 90, 120}[seed%5]
	count := dungeon.Count{CountFixed: met.count * (2 + seed/len(m.foes)%4) / 2} // up to two and a half times as many
	place := crawl.Location{Kind: "dungeon", DungeonID: "grounds", LevelNumber: 1, Position: &cell, Facing: dungeon.North}
	commands := []crawl.Command{
		crawl.PlaceParty{Location: place},
		crawl.SpawnMonsters{TemplateID: met.monster, Count: count, DistanceFeet: feet},
	}
	total.battles++
	for range 100 {
		for _, cmd := range commands {
			result, err := game.Do(cmd)
			if err != nil {
				return err
			}
			if !result.Accepted {
				return result.Rejections[0]
			}
			if over := total.count(cat, result.Events); over {
				return nil
			}
		}
		actions, err := game.Actions(event.Player)
		if err != nil {
			return err
		}
		commands = []crawl.Command{crawl.EngageBattle{}}
		if actions[0].CommandType == "resolve_battle_round" {
			commands[0] = actions[0].Offers[0].Command
		}
	}
	return nil
}

func isMember(id string) bool { return strings.HasPrefix(id, "character") }

func (total *tally) count(cat *catalog.Catalog, events []event.Event) (over bool) {
	for _, e := range events {
		switch e := e.(type) {
		case *event.SpellCast:
			power := cat.Spell(e.SpellID).Mode(e.Mode, e.Reversed)
			if isMember(e.CasterID) && power.Target.Area.Length > 0 {
				total.areas++
			}
			if isMember(e.CasterID) && power.Heal == nil && power.Cure == nil && slices.ContainsFunc(e.TargetIDs, isMember) {
				total.friendsHit++
			}
		case *event.Death:
			if isMember(e.TargetID) {
				total.deaths++
			}
		case *event.BattleEnded:
			if over = true; e.Code == "battle.ended.victory" {
				total.wins++
			}
		}
	}
	return over
}
