//go:build unix

package growth

import (
	"bytes"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/session"
)

func TestUndoPastEveryCheckpoint(t *testing.T) {
	cat := must(content.Load(arena()))
	undone, straight := enter(cat, 4), enter(cat, 4)
	for _, moves := range [][2]int{{6000, 5000}, {1500, 100}} {
		pace(undone, moves[0])()
		for range moves[1] {
			accept(undone, crawl.Undo{})
		}
		if pace(straight, moves[0]-moves[1])(); !bytes.Equal(must(undone.Save()), must(straight.Save())) {
			t.Fatalf("after %d undos, the game differs from one that never made those moves", moves[1])
		}
	}
}

func BenchmarkCommands(b *testing.B) {
	cat, sizes := must(content.Load(arena())), [2]int{10_000, 100_000}
	played := func(commands int) *session.Session {
		game := enter(cat, 4)
		pace(game, commands)()
		return game
	}
	compare(b, "play", "command", sizes, func(commands int) func() int { return pace(enter(cat, 4), commands) })
	compare(b, "save", "command", sizes, func(commands int) func() int {
		game := played(commands)
		return func() int {
			must(game.Save())
			return commands
		}
	})
	compare(b, "load", "command", sizes, func(commands int) func() int {
		saved := must(played(commands).Save())
		return func() int {
			game, _, err := session.Load(cat, saved)
			return must(game, err).Commands()
		}
	})
	compare(b, "undo", "undo", sizes, func(commands int) func() int {
		game := played(commands)
		return times(2000, func(int) { accept(game, crawl.Undo{}) }) // enough to pass checkpoints
	})
	compareKept(b, "command", sizes, played)
}
