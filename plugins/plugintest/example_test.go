package plugintest_test

import (
	"fmt"
	"testing"

	"github.com/osr/osr/plugins/plugintest"
	"github.com/osr/osr/plugins/sdk"
)

var bell = sdk.Plugin[int]{
	Name: "bell", Version: "1.0.0",
	Handlers: []sdk.Handler[int]{
		sdk.Command[int, struct{}]{Name: "ring", By: sdk.Party, Run: func(g *sdk.Game, rung *int, _ struct{}) error {
			*rung++
			g.Tell(fmt.Sprint("Stroke ", *rung))
			return nil
		}},
	},
}

func TestTheBellCounts(t *testing.T) {
	game := plugintest.NewGame(t, 1, plugintest.Start(t, bell))
	game.Expect(`{"command_type": "bell/ring"}`, "Stroke 1")
	game.Expect(`{"command_type": "bell/ring"}`, "Stroke 2")
}

// The function is the body of a test, since it needs a testing.T.
func Example() {
	_ = func(t *testing.T) {
		game := plugintest.NewGame(t, 1, plugintest.Start(t, bell))
		game.Expect(`{"command_type": "bell/ring"}`, "Stroke 1")
	}
}
