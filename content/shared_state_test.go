package content_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/session"
)

func tithes(t *testing.T, state string) *catalog.Catalog {
	t.Helper()
	return load(t, content.Example("starter"), packOf("tithes", state,
		"commands/tithe.lua", `return osr.command { by = "party", run = function() game.shared.paid = game.shared.paid + 1 end }`,
		"rules/piety.lua", `return osr.rule { show = { party = function(_, panel) panel:add("Paid", game.shared.paid) end } }`))
}

func shown(game *session.Session) string { return must(game.View()).Panels[0].Figures[0].Value }

func TestSharedStateSurvivesUndoSavesAndExport(t *testing.T) {
	cat := tithes(t, "state = { paid = 10 }")
	game := inTown(cat)
	for _, kind := range []string{"tithe", "tithe", "undo"} {
		narrated(t, game, `{"command_type":"`+kind+`"}`)
	}
	loaded, _ := reloaded(t, cat, game)
	exported := must(session.New(cat, game.Adventure(), game.Party(), dice.SeedOf(2)))
	if got := shown(game) + shown(loaded) + shown(exported); got != "111111" {
		t.Errorf("the three show %s", got)
	}
}

func reloaded(t *testing.T, cat *catalog.Catalog, game *session.Session) (*session.Session, string) {
	t.Helper()
	loaded, notices, err := session.Load(cat, must(game.Save()))
	if err != nil {
		t.Fatal(err)
	}
	return loaded, strings.Join(notices, "\n")
}

func TestSharedStateThatIsNoLongerDeclaredIsSetAside(t *testing.T) {
	cat := tithes(t, "state = { paid = 10 }")
	game := inTown(cat)
	narrated(t, game, `{"command_type":"tithe"}`)
	edited, notes := reloaded(t, tithes(t, "state = { owed = 0 }"), game)
	if !strings.Contains(notes, "tithes/paid") {
		t.Errorf("it says %q", notes)
	}
	if back, _ := reloaded(t, cat, edited); shown(back) != "11" {
		t.Errorf("it came back as %s", shown(back))
	}
}

func TestPanelsKeepTheirSecrets(t *testing.T) {
	game := inTown(load(t, content.Example("starter"), packOf("sky", "state = { weather = 'fog', omen = '' }",
		"rules/weather.toml", `show.party = [{ Sky = "thick {weather}", Omen = "{omen}" }, { Tomorrow = "rain", secret = true }]`,
		"items/lodestone.toml", "magic = 'misc'\ncarried = true\nshow.sheet.Pull = 3")))
	narrated(t, game, `{"command_type":"grant_item","character_id":"character-0001","item_id":"lodestone"}`)
	open := crawl.PanelView{Title: "Weather", Figures: []crawl.FigureView{{Label: "Sky", Value: "thick fog"}}}
	view := must(game.View())
	if !reflect.DeepEqual([]crawl.PanelView(view.Panels), []crawl.PanelView{open}) || len(view.Party[0].Panels) > 0 {
		t.Errorf("the players see %+v and %+v", view.Panels, view.Party[0].Panels)
	}
	if view := must(game.RefereeView()); len(view.Panels) != 2 || !view.Panels[1].Referee || !view.Party[0].Panels[0].Referee {
		t.Errorf("the referee sees %+v and %+v", view.Panels, view.Party[0].Panels)
	}
}

func TestBadStateAndPanelsAreRefused(t *testing.T) {
	for want, given := range map[string][2]string{
		"state must be a table":        {"state = 3", "name = 'x'"},
		"at most 64 KB":                {"state.a = '" + strings.Repeat("x", 70_000) + "'", "name = 'x'"},
		`did you mean "weather"`:       {"state.weather = ''", "show.party.Sky = '{wether}'"},
		"this shows nothing":           {"", "show.party.secret = true"},
		"expected text or a number":    {"", "show.sheet.Sky = [1]"},
		"there is no hook show.sheets": {"", "show.sheets.Sky = 1"},
	} {
		if _, err := content.Load(packOf("a", given[0], "rules/r.toml", given[1])); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.200v, want %q", err, want)
		}
	}
}
