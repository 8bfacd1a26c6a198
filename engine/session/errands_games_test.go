package session_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// A listed errand must send a command or be refused with a reason, tell something, and leave a log that replays.
func TestListedErrandsRunInEveryBuiltInAdventure(t *testing.T) {
	cat, ran := withStarter(), map[crawl.ErrandKind]bool{}
	for seed, id := range slices.Repeat(cat.IDs(catalog.Adventures), 2) {
		adventure, noReferee := must(content.Adventure(cat, id)), session.Unattended(event.Referee)
		game := must(session.New(cat, adventure, cat.Party("level_3"), dice.SeedOf(uint64(seed)), noReferee))
		seat, player, choose := game.As(event.Player), bot.New(uint64(seed), bot.Purposeful), rand.New(rand.NewPCG(uint64(seed), 0))
		for range 150 {
			errands := must(seat.Errands())
			if len(errands) == 0 || choose.IntN(3) == 0 {
				must(player.Step(game))
				continue
			}
			errand, before := errands[choose.IntN(len(errands))*choose.IntN(2)], game.Commands()
			report := must(seat.Run(errand.ID, nil))
			if ran[errand.Kind] = true; len(report.Lines) == 0 || report.Commands == 0 && report.Last.Accepted {
				t.Fatalf("%s, seed %d, after %d commands: %+v gives %+v", id, seed, before, errand, report)
			}
		}
		if replayed := replayCount(t, cat, must(game.Save())); replayed != game.Commands() {
			t.Errorf("%s, seed %d: %d of %d commands replay", id, seed, replayed, game.Commands())
		}
	}
	for _, kind := range []crawl.ErrandKind{crawl.Explore, crawl.GoTo, crawl.GoOut, crawl.MakeLight, crawl.Prepare, crawl.Restock} {
		if !ran[kind] {
			t.Errorf("no errand of the kind %s was run", kind)
		}
	}
}

// BenchmarkExploreAHall walks every cell of an unkeyed hall of 30 by 30.
func BenchmarkExploreAHall(b *testing.B) {
	const size = 30
	wall, gap, row := "+"+strings.Repeat("---+", size)+"\n", "+"+strings.Repeat("   +", size)+"\n", "|"+strings.Repeat(" .  ", size-1)+" . |\n"
	hall := strings.Replace(wall+strings.Repeat(row+gap, size-1)+row+wall, ".", "@", 1)
	cat := mine("[levels.1]\nwandering.chance = 0\nmap = '''\n" + hall + "'''")
	steps := 0
	for b.Loop() {
		game := must(session.New(cat, must(content.Adventure(cat, "pit")), loner, dice.SeedOf(1)))
		accept(b, game, crawl.EnterDungeon{DungeonID: "pit"})
		for sent := 1; sent > 0; steps += sent {
			sent = must(game.As(event.Player).Run("explore", nil)).Commands
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(steps), "ns/step")
}
