//go:build unix

package growth

import (
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/session"
)

// hall is the arena with one open square for a level, entered at its north-west corner.
func hall(side int) fstest.MapFS {
	row := strings.Repeat("   .", side-1) + "\n"
	pack := arena()
	pack["adventures/hall.toml"].Data = []byte("[levels.1]\nwandering = 0\nmap = '''\n+\n @" + row + strings.Repeat("\n ."+row, side-1) + "'''")
	return pack
}

// explored returns a game in which the party has walked every cell, and stands in the middle.
func explored(cat *catalog.Catalog, side int) *session.Session {
	game := enter(cat, 4)
	for y := range side {
		for range side - 1 {
			accept(game, paces[y%2])
		}
		if y < side-1 {
			accept(game, crawl.MoveParty{Direction: "south"})
		}
	}
	middle := must(game.View()).Location
	middle.Position = &dungeon.Cell{side / 2, side / 2}
	accept(game, crawl.PlaceParty{Location: middle})
	return game
}

// The sizes are the sides of the level.
func BenchmarkLevel(b *testing.B) {
	sides := [2]int{63, 200}
	loaded := func(side int) *catalog.Catalog { return must(content.Load(hall(side))) }
	compare(b, "load", "cell", sides, func(side int) func() int {
		pack := hall(side)
		return func() int {
			must(content.Load(pack))
			return side * side
		}
	})
	compareKept(b, "cell", [2]int{63 * 63, 200 * 200}, func(cells int) *catalog.Catalog { return loaded(int(math.Sqrt(float64(cells)))) })
	compare(b, "step", "step", sides, func(side int) func() int { return pace(explored(loaded(side), side), 20_000) })
	compare(b, "view", "cell", sides, func(side int) func() int {
		game := explored(loaded(side), side)
		return func() int { return look(game, 3)() * side * side }
	})
	compare(b, "encounter", "encounter", sides, func(side int) func() int {
		game := explored(loaded(side), side)
		return times(20, func(int) {
			spawn(game, "onlooker", 4)
			accept(game, crawl.EndEncounter{Outcome: "departed"})
		})
	})
}
