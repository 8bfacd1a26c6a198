package session_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

const (
	oneRoom   = "levels.1.map = '''\n+---+---+\n| @   . |\n+---+---+\n'''\nlevels.1.wandering = 0\n"
	shortYear = `weekdays = ["One", "Two", "Three"]
		format = "{weekday} {day} {month} {year}"
		months.wet = { days = 4, season = "rains" }
		months.damp = { days = 2, season = "rains" }
		months.dry = { days = 3, season = "drought", night = "6 hours" }`
	crier = `local function cry(what) return function(_, it) game:tell(what .. " " .. (it.name or "") .. "@" .. game.round / 8640) end end
		return osr.rule { on = { dusk = cry("dusk"), week = cry("week"), month = cry("month"), season = cry("season"), year = cry("year") } }`
)

// almanac starts a game on the last day of the second month of a year of nine days.
func almanac(files ...string) (*catalog.Catalog, *session.Session) {
	cat := withStarter(packOf("almanac", append(files, "calendars/short.toml", shortYear,
		"adventures/isle.toml", "calendar = 'short'\ndate = { year = 2, month = 'damp', day = 2 }\n"+oneRoom)...))
	return cat, begin(cat, "almanac/isle")
}

func narration(events []event.Event) (texts []string) {
	for _, e := range events {
		if told, ok := e.(*event.Narrated); ok {
			texts = append(texts, told.Text)
		}
	}
	return texts
}

func TestHooksHearTheCalendarInOrder(t *testing.T) {
	_, game := almanac("rules/crier.lua", crier)
	got := narration(must(game.Do(crawl.AdvanceTime{N: 4, Unit: "day"})).Events)
	want := []string{
		"dusk @0.5", "season drought@1", "month dry@1", "week @1", "dusk @1.75", "dusk @2.75", "dusk @3.75",
		"year @4", "season rains@4", "month wet@4", "week @4",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheDateGoesWithTheSaveAndTheParty(t *testing.T) {
	cat, game := almanac()
	accept(t, game, crawl.AdvanceTime{N: 144 + 108, Unit: "turn"})
	loaded, _ := reload(t, cat, game)
	want := crawl.DateView{Text: "One 1 Dry 2", Year: 2, Month: 3, MonthName: "Dry", Day: 1, Weekday: "One", Season: "drought"}
	for _, g := range []*session.Session{game, loaded, must(carryOver(cat, game.Party()))} {
		if view := must(g.View()); view.Date != want || !view.Night {
			t.Errorf("it is %+v, and night is %v", view.Date, view.Night)
		}
	}
}

func TestMonthsAndYearsAreTheCalendars(t *testing.T) {
	for duration, days := range map[string]int{"1 month": 2, "2 months": 5, "1 year": 9, "1 week": 7} {
		_, game := almanac("commands/mark.toml", "effect.duration = '"+duration+"'")
		accept(t, game, crawl.Custom{Type: "almanac/mark", CharacterID: hild})
		if got := must(game.View()).Effects[0].RemainingRounds.Value; got != days*catalog.Day {
			t.Errorf("%s lasts %d rounds, and should last %d days", duration, got, days)
		}
	}
}

func TestABadCalendarIsRefusedAtItsLine(t *testing.T) {
	const plain = "weekdays = 'Day'\nmonths.only = 30\n"
	for _, c := range [][3]string{
		{"calendars/c.toml", plain + "format = '{annum}'", `c.toml:3:10: format: nothing is put in place of {annum}`},
		{"calendars/c.toml", plain + "night = '25 hours'", "c.toml:3:9: night: a night can be at most"},
		{"calendars/c.toml", "weekdays = 'Day'\nmonths.only = 0", "c.toml:2:"},
		{"adventures/a.toml", "date.month = 'midwintr'\n" + oneRoom, `has no month "midwintr"`},
		{"adventures/a.toml", "date.day = 29\n" + oneRoom, "has only 28 days"},
		{"effects/e.toml", "every = '1 month'\non.tick.damage = 1", "no fixed length"},
	} {
		_, err := content.Load(packOf("bad", c[0], c[1]))
		if place, words, _ := strings.Cut(c[2], ": "); err == nil || !strings.Contains(err.Error(), place) ||
			!strings.Contains(err.Error(), words[strings.LastIndex(words, ":")+1:]) {
			t.Errorf("%s: got %v", c[1], err)
		}
	}
}

func wounded(cat *catalog.Catalog) *session.Session {
	sheet := cat.Party("novices").Members[0]
	sheet.MaxHP, sheet.CurrentHP = 60, new(1)
	return must(session.New(cat, corridor, &catalog.Party{Members: []catalog.Sheet{sheet}}, dice.SeedOf(1)))
}

func TestDowntimeIsSoManyDaysOfRestInAFewEvents(t *testing.T) {
	slow, quick := wounded(starter), wounded(starter)
	for range 14 {
		accept(t, slow, crawl.Rest{Kind: "day"})
	}
	result := must(quick.Do(crawl.Downtime{N: 2, Unit: "week"}))
	was, is := must(slow.View()), must(quick.View())
	if !reflect.DeepEqual(was, is) || !bytes.Equal(must(play.Behind(slow).MarshalJSON()), must(play.Behind(quick).MarshalJSON())) {
		t.Errorf("rests give %+v, and downtime %+v", was, is)
	}
	if len(result.Events) != 2 || result.Events[0].(*event.HealingApplied).Amount != is.Party[0].CurrentHP-1 {
		t.Errorf("it reports %+v", result.Events)
	}
}

func TestDowntimeStopsForWhatWantsAttention(t *testing.T) {
	for deed, code := range map[string]string{
		`game:tell("Rain.")`:            "passed",
		`game:alert("Fire!")`:           "interrupted",
		`game.party[1]:damage(1)`:       "interrupted",
		`game.party[1]:attach("blind")`: "interrupted",
		`game.party[1]:remove()`:        "interrupted",
		`game.party[2]:leave()`:         "interrupted",
	} {
		cat := withStarter(packOf("p", "rules/r.lua", "return osr.rule { on = { week = function() "+deed+" end } }"))
		game := must(session.New(cat, corridor, cat.Party("novices"), dice.SeedOf(1)))
		events := must(game.Do(crawl.Downtime{N: 1, Unit: "month"})).Events
		end := events[len(events)-1].(*event.DowntimePassed)
		if end.Code != "town.downtime."+code || (end.Days == 7) != (code == "interrupted") {
			t.Errorf("%s: %+v", deed, end)
		}
	}
}

func TestDowntimePausesBeforeItsBudgetAndRefusesOverAYear(t *testing.T) {
	cat := withStarter(packOf("p", "rules/r.lua", "return osr.rule { on = { turn = function() for _ = 1, 1000 do end end } }"))
	game := wounded(cat)
	events := must(game.Do(crawl.Downtime{N: 1, Unit: "year"})).Events
	if end := events[len(events)-1].(*event.DowntimePassed); end.Code != "town.downtime.paused" || end.Days < 1 {
		t.Errorf("it ends with %+v", end)
	}
	if result := must(game.Do(crawl.Downtime{N: 13, Unit: "month"})); result.Accepted {
		t.Error("13 months were accepted")
	}
}

func TestAScriptCanPassAMonthOfAnyLength(t *testing.T) {
	cat := must(content.Load(packOf("slow", "calendars/long.toml", "weekdays = ['Day']\nmonths = { wet = 45, dry = 30 }",
		"adventures/isle.toml", "calendar = 'long'\n"+oneRoom,
		"commands/idle.lua", `return osr.command { by = "party", run = function() game:pass_time("1 month") end }`,
		"commands/sleep.lua", `return osr.command { by = "party", run = function() game:pass_time("2 months") end }`)))
	game := begin(cat, "isle")
	accept(t, game, crawl.Custom{Type: "slow/idle"})
	if days := play.Behind(game).World.Now() / catalog.Day; days != 45 {
		t.Errorf("%d days have passed", days)
	}
	if _, err := game.Do(crawl.Custom{Type: "slow/sleep"}); err == nil || !strings.Contains(err.Error(), "at most 45 days") {
		t.Errorf("two months: got %v", err)
	}
}
