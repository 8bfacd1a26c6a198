package sdk_test

import (
	"testing"

	"github.com/osr/osr/plugins/plugintest"
	"github.com/osr/osr/plugins/sdk"
)

func TestAPluginSharesStateShowsAPanelAndHires(t *testing.T) {
	type nothing struct{}
	enlist := func(g *sdk.Game, _ *nothing, _ nothing) error {
		page := sdk.Call[sdk.Creature](g, g.Actor, "hire", sdk.Table{"name": "Pip", "class": "thief"})
		g.Do(page, "attach", "retainer")
		g.Do(sdk.World, "share", "pages", sdk.Call[map[string]int](g, sdk.World, "shared")["pages"]+1)
		return nil
	}
	game := plugintest.NewGame(t, 1, plugintest.Start(t, sdk.Plugin[nothing]{
		Name: "court", Version: "1.0.0",
		Pack:     "state.pages = 4\nrules.roll.show.party.Pages = '{pages}'",
		Handlers: []sdk.Handler[nothing]{sdk.Command[nothing, nothing]{Name: "hire", Run: enlist}},
	}))
	game.Expect(`{"command_type": "hire", "character_id": "character-0001"}`, "Pip joins the party.")
	view, err := game.View()
	if err != nil || len(view.Panels) != 1 || view.Panels[0].Figures[0].Value != "5" {
		t.Errorf("the panels are %+v: %v", view.Panels, err)
	}
}
