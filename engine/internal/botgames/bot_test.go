// Package botgames_test has a bot play whole adventures. The full run is
//
//	go test ./engine/internal/botgames -v -games 200
package botgames_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/reference"
	"github.com/osr/osr/internal/wirecheck"
)

var games = flag.Int("games", 0, "how many games of full length to play of each adventure, in place of a short run")

const (
	fullLength = 500
	// A short run has one purposeful game and a brief random one. It goes on, up
	// to mostGames, while luck keeps an area shut or a victory away.
	shortGames, briefLength, mostGames = 2, 60, 40
	// A purposeful bot that sends this many commands from one cell and in one mode is stuck.
	stuckAfter = 150
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A campaign is many games of one adventure, and what happened in them.
type campaign struct {
	cat       *catalog.Catalog
	adventure *dungeon.Adventure
	parties   [2]*catalog.Party

	entered                            map[string]bool
	endings                            map[crawl.Mode]int
	commands, refused, rounds, returns int
}

func newCampaign(t *testing.T) *campaign {
	cat := must(content.Load(content.Example("starter")))
	c := &campaign{cat: cat, entered: map[string]bool{}, endings: map[crawl.Mode]int{}}
	for i, file := range [...]string{"testdata/veterans.toml", "../../../content/custom/starter/parties/novices.toml"} {
		c.parties[i] = must(content.ParseParty(cat, file, reference.Read(t, file)))
	}
	return c
}

func TestStarterAdventure(t *testing.T) {
	c := newCampaign(t)
	c.adventure = must(content.Adventure(c.cat, "bell_cellars"))
	c.run(t)
}

func TestOsrlibAdventures(t *testing.T) {
	for _, name := range [...]string{"small_module", "golden_adventure", "torture_geometry", "minimod"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, file := newCampaign(t), reference.Files(t, "adventures/"+name+".json")[0]
			c.adventure = must(content.ParseAdventure(c.cat, file, reference.Read(t, file)))
			c.run(t)
		})
	}
}

func TestSameSeedSameGame(t *testing.T) {
	c := newCampaign(t)
	c.adventure = must(content.Adventure(c.cat, "bell_cellars"))
	for _, style := range [...]bot.Style{bot.Purposeful, bot.Random} {
		var saves []string
		for _, seed := range [...]uint64{1, 1, 2} {
			s := must(session.New(c.cat, c.adventure, c.parties[0], dice.SeedOf(1)))
			if err := bot.New(seed, style).Play(s, 30, nil); err != nil {
				t.Fatal(err)
			}
			saves = append(saves, string(must(s.Save())))
		}
		if saves[0] != saves[1] || saves[0] == saves[2] {
			t.Errorf("style %d: the bot's seed does not decide its play", style)
		}
	}
}

func (c *campaign) run(t *testing.T) {
	reachable, game := reachableAreas(c.adventure), 0
	for ; game < cmp.Or(*games, shortGames) || game < mostGames && c.undone(reachable) != nil; game++ {
		if err := c.play(t, game); err != nil {
			t.Errorf("game %d: %v", game, err)
		}
	}
	t.Logf("%d games, %d commands, %d refused by a secret check, %d battle rounds, %d returns to town, %d of %d areas; last modes %v",
		game, c.commands, c.refused, c.rounds, c.returns, len(c.entered), len(reachable), c.endings)
	for _, deed := range c.undone(reachable) {
		t.Errorf("the bot did not %s", deed)
	}
}

// undone lists what the bot must do in some game, and has not.
func (c *campaign) undone(reachable map[string]bool) (deeds []string) {
	winnable := slices.ContainsFunc(c.adventure.Quests, func(q *dungeon.Quest) bool { return q.ConcludesAdventure })
	done := map[string]bool{"fight": c.rounds > 0, "return to town": c.returns > 0, "win": !winnable || c.endings[crawl.Victory] > 0}
	for area := range reachable {
		done["enter "+area] = c.entered[area]
	}
	for _, deed := range slices.Sorted(maps.Keys(done)) {
		if !done[deed] {
			deeds = append(deeds, deed)
		}
	}
	return deeds
}

// play plays one game. One in four is at random, and one in three has novices.
func (c *campaign) play(t *testing.T, game int) error {
	style, party := bot.Purposeful, c.parties[game%3/2]
	if game%4 == 1 {
		style = bot.Random
	}
	s, err := session.New(c.cat, c.adventure, party, dice.SeedOf(uint64(game)))
	if err != nil {
		return err
	}
	idle, length := 0, fullLength
	if *games == 0 && style == bot.Random {
		length = briefLength
	}
	err = bot.New(uint64(game), style).Play(s, length, func(step bot.Step) error {
		g := play.Behind(s)
		if game < shortGames { // checking schemas is slow
			wirecheck.Result(t, s, step.Result)
			checkSubjects(t, s, step.Result.Events)
		}
		if idle++; style == bot.Random || g.Mode() != step.View.Mode || !reflect.DeepEqual(g.Location(), step.View.Location) {
			idle = 0
		}
		if idle > stuckAfter {
			return fmt.Errorf("the party is stuck in mode %s, at %v", g.Mode(), g.Location().Position)
		}
		return c.record(g, step)
	})
	c.endings[play.Behind(s).Mode()]++
	return err
}

func (c *campaign) record(g *play.Game, step bot.Step) error {
	if c.commands++; !step.Result.Accepted {
		c.refused++
		return step.Misled()
	}
	switch step.Command.(type) {
	case crawl.ResolveBattleRound:
		c.rounds++
	case crawl.TravelToTown:
		c.returns++
	}
	if at := g.Location(); g.Area() != nil {
		c.entered[areaKey(at.DungeonID, g.Level(), g.Area())] = true
	}
	return nil
}

func areaKey(dungeonID string, level *dungeon.Level, area *dungeon.Area) string {
	return fmt.Sprintf("%s:%d:%s", dungeonID, level.Number, area.ID)
}

// reachableAreas floods the referee's maps from the entrances, through every door and transition.
func reachableAreas(a *dungeon.Adventure) map[string]bool {
	type place struct {
		level *dungeon.Level
		cell  dungeon.Cell
	}
	areas, seen := map[string]bool{}, map[place]bool{}
	var flood func(string, *dungeon.Level, dungeon.Cell)
	flood = func(dungeonID string, level *dungeon.Level, cell dungeon.Cell) {
		if seen[place{level, cell}] {
			return
		}
		if seen[place{level, cell}] = true; level.AreaAt(cell) != nil {
			areas[areaKey(dungeonID, level, level.AreaAt(cell))] = true
		}
		for _, direction := range append(dungeon.Directions[:], "") {
			if t := level.Transition(cell, direction); t != nil {
				flood(t.ToDungeonID, a.Level(t.ToDungeonID, t.ToLevelNumber), t.ToPosition)
			} else if direction != "" && level.Edge(cell.Side(direction)).Kind != "wall" {
				flood(dungeonID, level, cell.Step(direction))
			}
		}
	}
	for _, d := range a.Dungeons {
		flood(d.ID, d.Entry(), *d.Entry().Entrance)
	}
	return areas
}
