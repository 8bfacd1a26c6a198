package sdk_test

import (
	"fmt"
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

// Its towns have the ids of the game and of a hex.
const shire = `start = "game"
date = { year = 7, month = "midspring", day = 3 }
region = { map = ". f . .", terrain = { "." = "clear", f = "forest" } }
towns.game = { name = "Warren", hex = "0101" }
towns.0201 = { name = "Milepost", hex = "0401" }
dungeons.pit = { hex = "0301", levels.1.map = "+---+\n| @ |\n+---+" }
factions.guild = {}`

func settle(g *sdk.Game, _ *int, _ struct{}) error {
	thing := func(of sdk.Creature, member string, args ...any) sdk.Creature {
		return sdk.Call[sdk.Creature](g, of, member, args...)
	}
	read := func(of sdk.Creature, member string, args ...any) any { return sdk.Call[any](g, of, member, args...) }
	town, hex := thing(sdk.World, "town"), thing(sdk.World, "hex")
	wood := thing(hex, "step", "southeast")
	date := sdk.Call[struct{ Year, Month, Day int }](g, sdk.World, "date")
	cart := thing(sdk.World, "found", "cart", sdk.Table{"at": wood})
	page := thing(g.Actor, "hire", sdk.Table{"name": "Pip", "class": "thief"})
	g.Do(sdk.World, "set_attitude", sdk.Table{"faction": "guild", "by": 1})
	g.Do(sdk.World, "share", "farms", sdk.Call[map[string]int](g, sdk.World, "shared")["farms"]+1)
	ground := thing(wood, "cell")
	g.Tell(fmt.Sprint([]any{
		read(town, "name"), read(hex, "terrain"), read(wood, "terrain"), read(wood, "distance", town), read(wood, "distance", "town:0201"),
		date, thing(cart, "cell") == ground, read(ground, "distance", ground), read(page, "hired"),
		sdk.Call[struct{ Attitude string }](g, sdk.World, "faction", "guild"),
	}))
	g.Do(cart, "move", town)
	return nil
}

func stride(g *sdk.Game, _ *int, to struct{ Place string }) error {
	g.Do(sdk.World, "enter_hex", to.Place)
	g.Tell("They reach " + sdk.Call[string](g, sdk.Call[sdk.Creature](g, sdk.World, "hex"), "terrain"))
	return nil
}

func TestAPluginReachesTheCampaignAsLuaDoes(t *testing.T) {
	plugin := plugintest.Start(t, sdk.Plugin[int]{
		Name: "reeve", Version: "1.0.0", Pack: "state.farms = 4\nrules.roll.show.party.Farms = '{farms}'",
		Handlers: []sdk.Handler[int]{
			sdk.Command[int, struct{}]{Name: "settle", Run: settle},
			sdk.Command[int, struct{ Place string }]{Name: "stride", By: sdk.Party, Run: stride},
		},
	})
	cat, err := content.Load(fstest.MapFS{"pack.toml": {Data: []byte("name = 'shire'")}, "adventures/shire.toml": {Data: []byte(shire)}})
	if err != nil {
		t.Fatal(err)
	}
	adventure, err := content.Adventure(cat, "shire")
	if err != nil {
		t.Fatal(err)
	}
	scores := catalog.Scores{STR: 9, INT: 9, WIS: 9, DEX: 9, CON: 9, CHA: 9}
	ann := catalog.Sheet{Name: "Ann", ClassID: "fighter", Level: 1, MaxHP: 5, Scores: scores}
	game, err := session.New(cat, adventure, &catalog.Party{Members: []catalog.Sheet{ann}}, dice.SeedOf(1), session.WithPlugins(plugin))
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ command, want string }{
		{`"reeve/settle", "character_id": "character-0001"`, "[Warren clear forest 1 2 {7 2 3} true 0 true {friendly}] Cart: now in Warren."},
		{`"go_outside"`, ""},
		{`"reeve/stride", "place": "hex:0201"`, "They reach forest"},
		{`"reeve/stride", "place": "hex:0909"`, `the map has no hex "0909"`},
		{`"reeve/stride", "place": "town:pit"`, `the map has no town "pit"`},
	} {
		cmd, err := game.Parse([]byte(`{"command_type": ` + step.command + `}`))
		if err != nil {
			t.Fatal(err)
		}
		var story string
		if result, err := game.Do(cmd); err != nil {
			story = session.Unveil(err).Error()
		} else {
			for _, line := range game.Tell(event.Player, cmd, result) {
				story += line.Text + " "
			}
		}
		if !strings.Contains(story, step.want) {
			t.Fatalf("%s: got %q, want %q", step.command, story, step.want)
		}
	}
	view, err := game.View()
	if err != nil || len(view.Panels) != 1 || view.Panels[0].Figures[0].Value != "5" {
		t.Errorf("the panels are %+v: %v", view.Panels, err)
	}
}
