package sdk_test

import (
	"fmt"

	"github.com/osr/osr/plugins/sdk"
)

// This is the main function of a plugin with one command, which remembers how
// often it was used. It runs only when osr starts it.
func Example() {
	type state struct{ Rung int }
	sdk.Serve(sdk.Plugin[state]{
		Name: "bell", Version: "1.0.0",
		Handlers: []sdk.Handler[state]{
			sdk.Command[state, struct{}]{Name: "ring", Run: func(g *sdk.Game, s *state, _ struct{}) error {
				s.Rung++
				g.Tell(fmt.Sprintf("%s rings the bell. That makes %d.", sdk.Call[string](g, g.Actor, "name"), s.Rung))
				return nil
			}},
		},
	})
}

func ExampleRefuse() {
	check := func(_ *sdk.Game, rung *int, _ struct{}) error {
		if *rung >= 3 {
			return sdk.Refuse("cracked", "The bell cracked after %d strokes.", *rung)
		}
		return nil
	}
	fmt.Println(check(nil, new(3), struct{}{}))
	// Output: The bell cracked after 3 strokes.
}
