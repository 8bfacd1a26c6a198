package session_test

import (
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

const household = `return osr.command { run = function(_, use)
	use.source:gain { gp = 1000000 }
	for _, name in ipairs { "Pell", "Quill", "Rook", "Sim" } do
		use.source:hire { name = name, class = "fighter", share = 50 }:attach { extends = "retainer", state = { fee = 2 } }
	end
	for _, kind in ipairs { "archers", "heavy_foot", "light_horse", "armourer", "blacksmith", "sage" } do
		game:found(kind, { owner = use.source, count = 20, state = { wage = 5, pay_day = game:day_after("1 month") } })
	end
	game:found("wagon")
end }`

// settled returns a party of six in town, with four retainers and seven holdings.
func settled(t testing.TB, cat *catalog.Catalog) *session.Session {
	members := cat.Party("novices").Members
	party := &catalog.Party{}
	for i := range 6 {
		party.Members = append(party.Members, members[i%len(members)])
	}
	game := must(session.New(cat, corridor, party, dice.SeedOf(1)))
	accept(t, game, crawl.Custom{Type: "manor/settle", CharacterID: hild})
	return game
}

var aYear = crawl.Downtime{N: 1, Unit: "year"}

func manor() *catalog.Catalog { return withStarter(packOf("manor", "commands/settle.lua", household)) }

func TestAYearInTownIsPaidForAndToldInAFewLines(t *testing.T) {
	game := settled(t, manor())
	before := gold(game)
	result := must(game.Do(aYear))
	const wages = 12*6*20*5 + 336*4*2.5
	if spent := before - gold(game); play.Behind(game).World.Now() != 336*catalog.Day || spent != wages {
		t.Errorf("%d gp was spent by %s", spent, must(game.View()).Date.Text)
	}
	if lines := game.Tell(event.Player, aYear, result); len(lines) > 12 {
		t.Errorf("it is told in %d lines, from %v", len(lines), lines[:12])
	}
}

func BenchmarkAYearInTown(b *testing.B) {
	cat := manor()
	for b.Loop() {
		b.StopTimer()
		game := settled(b, cat)
		b.StartTimer()
		result := must(game.Do(aYear))
		b.ReportMetric(float64(play.Behind(game).World.Spent()), "steps")
		b.ReportMetric(float64(len(result.Events)), "events")
		b.ReportMetric(float64(len(game.Tell(event.Player, aYear, result))), "lines")
	}
}
