package sdk_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/plugins/plugintest"
	"github.com/osr/osr/plugins/sdk"
)

const market = `levels.1.map = "+---+\n| @ |\n+---+"
factions.guild = {}
people.odo = { monster = "normal_human", at = "town", faction = "guild" }`

func TestAPluginReachesPeopleAndFactions(t *testing.T) {
	type standing struct{ Name, Faction, Attitude string }
	flatter := func(g *sdk.Game, _ *int, _ struct{}) error {
		stranger := sdk.Call[[]standing](g, sdk.World, "strangers")[0]
		g.Do(sdk.World, "set_attitude", map[string]any{"faction": stranger.Faction, "by": 1})
		person, faction := sdk.Call[standing](g, sdk.World, "person", "odo"), sdk.Call[standing](g, sdk.World, "faction", "guild")
		g.Tell(strings.Join([]string{stranger.Name, stranger.Attitude, person.Attitude, faction.Attitude}, " "))
		return nil
	}
	plugin := plugintest.Start(t, sdk.Plugin[int]{
		Name: "courtesy", Version: "1.0.0",
		Handlers: []sdk.Handler[int]{sdk.Command[int, struct{}]{Name: "flatter", By: sdk.Party, Run: flatter}},
	})
	cat, err := content.Load(fstest.MapFS{"pack.toml": {Data: []byte("name = 'fair'")}, "adventures/market.toml": {Data: []byte(market)}})
	if err != nil {
		t.Fatal(err)
	}
	adventure, err := content.Adventure(cat, "market")
	if err != nil {
		t.Fatal(err)
	}
	scores := catalog.Scores{STR: 9, INT: 9, WIS: 9, DEX: 9, CON: 9, CHA: 9}
	ann := catalog.Sheet{Name: "Ann", ClassID: "fighter", Level: 1, MaxHP: 5, Scores: scores}
	game, err := session.New(cat, adventure, &catalog.Party{Members: []catalog.Sheet{ann}}, dice.SeedOf(1), session.WithPlugins(plugin))
	if err != nil {
		t.Fatal(err)
	}
	cmd, err := game.Parse([]byte(`{"command_type": "courtesy/flatter"}`))
	if err != nil {
		t.Fatal(err)
	}
	result, err := game.DoAs(event.Player, cmd)
	if err != nil {
		t.Fatal(session.Unveil(err))
	}
	if lines := game.Tell(event.Player, cmd, result); len(lines) != 1 || lines[0].Text != "Odo indifferent friendly friendly" {
		t.Errorf("got %+v", lines)
	}
}
