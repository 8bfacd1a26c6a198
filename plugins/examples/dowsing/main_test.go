package main

import (
	"testing"

	"github.com/osr/osr/plugins/plugintest"
)

func TestPlugin(t *testing.T) {
	if summary := plugintest.Check(t, plugin); len(summary.Untried) > 0 {
		t.Error("the check missed", summary.Untried)
	}
}

func TestTheRodStirsThreeTimesADay(t *testing.T) {
	game := plugintest.NewGame(t, 1, plugintest.Start(t, plugin))
	const dowse = `{"command_type": "dowsing/dowse", "character_id": "character-0001"}`
	for range 3 {
		game.Expect(dowse, "Maud dowses for water")
	}
	game.Expect(dowse, "refused dowsing.spent: The rod will not stir again today.")
	game.Play(`{"command_type": "rest", "kind": "day"}`)
	game.Expect(dowse, "Maud dowses for water")
}
