package pitfalls_test

import (
	"testing"

	"github.com/osr/osr/engine/event"
)

// offer returns the label of the first offer of a type of command, or "".
func (g *game) offer(commandType string) string {
	g.t.Helper()
	actions, err := g.Actions(event.Player)
	must(g.t, err)
	for _, action := range actions {
		if action.CommandType == commandType && len(action.Offers) > 0 {
			return action.Offers[0].Label
		}
	}
	return ""
}

func TestWaitingInAChaseIsCalledRunning(t *testing.T) {
	equal(t, "in a chase", explore(t, fighter()).flee("brute").offer("wait"), "Keep running")
}

func TestAnEmptiedCacheOffersNoSearchForTraps(t *testing.T) {
	g := atDoor(t, "areas.1.treasure = { gp = 10 }", thief).light(ann).walkIn()
	equal(t, "while it is full", g.offer("inspect_treasure") != "", true)
	equal(t, "once it is empty", g.do(takeChest).offer("inspect_treasure"), "")
}
