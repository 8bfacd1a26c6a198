package main

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/osr/osr/plugins/plugintest"
)

func TestPlugin(t *testing.T) {
	if untried := plugintest.Check(t, plugin); len(untried) > 0 {
		t.Error("the check missed", untried)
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

func TestTheManualShowsThisPlugin(t *testing.T) {
	game := plugintest.NewGame(t, 1, plugintest.Start(t, plugin))
	const dowse = `{"command_type":"dowsing/dowse","character_id":"character-0001","seeking":"gold"}`
	result, playErr := game.Try(dowse)
	source, sourceErr := os.ReadFile("main.go")
	manual, manualErr := os.ReadFile("../../../docs/plugins.md")
	if err := errors.Join(playErr, sourceErr, manualErr); err != nil {
		t.Fatal(err)
	}
	emitted, _ := json.Marshal(result.Events[1])
	for _, want := range []string{string(source), dowse + "\n" + string(emitted)} {
		if !strings.Contains(string(manual), want) {
			t.Errorf("docs/plugins.md lacks:\n%s", want)
		}
	}
}
