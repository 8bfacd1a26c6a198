package audit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/osr/osr/plugins/audit"
	"github.com/osr/osr/plugins/plugintest"
	"github.com/osr/osr/plugins/sdk"
)

type (
	state  struct{ N int }
	none   struct{}
	scored struct {
		Points int `max:"6"`
	}
)

func TestFaultsAreFound(t *testing.T) {
	remembered := 0
	for name, test := range map[string]struct {
		run  func(*sdk.Game, *state)
		want string
	}{
		"memory in a variable": {func(g *sdk.Game, _ *state) { remembered++; g.Tell(fmt.Sprint(remembered)) }, "two games with one seed differ"},
		"state that strays":    {func(_ *sdk.Game, s *state) { remembered++; s.N = remembered }, "one state has"},
		"out of its schema":    {func(g *sdk.Game, _ *state) { g.Emit(scored{7}) }, "points: it must be at most 6"},
		"undeclared event":     {func(g *sdk.Game, _ *state) { g.Emit(none{}) }, "there is no sdk.Event[audit_test.none]"},
	} {
		t.Run(name, func(t *testing.T) {
			plugin := plugintest.Start(t, sdk.Plugin[state]{
				Name: "flawed", Version: "1", Events: []sdk.EventType{sdk.Event[scored]{Name: "scored", Message: "{points}"}},
				Handlers: []sdk.Handler[state]{sdk.Command[state, none]{Name: "go", Run: func(g *sdk.Game, s *state, _ none) error {
					test.run(g, s)
					return nil
				}}},
			})
			if _, err := audit.Run(plugin); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want an error with %q", err, test.want)
			}
		})
	}
}
