package session_test

import (
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
)

func TestADoorThatIsMovedAlongItsWallStaysUnlocked(t *testing.T) {
	const cells = `
[levels.1]
wandering = { chance = 0 }
map = '''
+---+---+---+
| @   . L 1 |
+   +   +   +
| .   . | 1 |
+---+---+---+
'''
doors.L = { locked = true }
areas.1 = { name = "Cell" }
`
	game := enterPit(t, mine(cells))
	accept(t, game, crawl.SetDoorState{DungeonID: "pit", LevelNumber: 1, X: 2, Direction: dungeon.West, Unlocked: new(true)})
	put(t, game, 1, dungeon.Cell{2, 1})
	game, _ = reload(t, mine(replaced(cells, ". L 1", ". | 1", ". | 1", ". L 1")), game)
	accept(t, game, crawl.OpenDoor{Direction: dungeon.West})
}
