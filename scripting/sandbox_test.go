package scripting_test

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/session"
)

// start begins a game under a rule whose hook on resting has body as its line 3.
func start(t *testing.T, body string, printed *[]string) (*session.Session, error) {
	t.Helper()
	rule := "local outer, count = {}, 0\nreturn osr.rule { state = { kept = 0, seen = {} }, on = { rest = function(rule, it)\n" + body + "\nend } }"
	cat, err := content.Load(content.Example("starter"), fstest.MapFS{"pack.toml": {Data: []byte(`name = "p"`)}, "rules/r.lua": {Data: []byte(rule)}})
	if err != nil {
		return nil, err
	}
	adventure, err := content.Adventure(cat, "bell_cellars")
	if err != nil {
		t.Fatal(err)
	}
	return session.New(cat, adventure, cat.Party(adventure.PartyID), dice.SeedOf(1), session.WithPrint(func(text string) { *printed = append(*printed, text) }))
}

func save(t *testing.T, game *session.Session) []byte {
	t.Helper()
	saved, err := game.Save()
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

func TestLuaMeansWhatItShould(t *testing.T) {
	for body, want := range map[string]string{
		`local a, b = 1, 2; a, b = b, a; print(a, b)`:                                                                        "2 1",
		`local t = { 1, 2 }; t[1], t[2] = t[2], t[1]; print(t)`:                                                              "[2,1]",
		`print(7 / 2, 6 / 2, 1 .. "d" .. 6, 2 ^ 10)`:                                                                         "3.5 3 1d6 1024",
		`local t = { 3, 1, 2 }; table.sort(t, function(a, b) return a > b end) print(t)`:                                     "[3,2,1]",
		`local t = { 1, 3 }; table.insert(t, 2, 2); print(table.remove(t, 1), t)`:                                            "1 [2,3]",
		`local s = ""; for k in pairs { z = 1, a = 2, m = 3 } do s = s .. k end print(s)`:                                    "zam",
		`print(("%s: %d%%"):format("a", 5), ("hello"):sub(-3), ("a.b"):find("%."))`:                                          "a: 5% llo 2 2",
		`print(("a.b."):find(".", 3, true), ("a.b"):find("a", -1), ("a"):find("", 9))`:                                       "4 nil 2 1",
		`local n = 0; local function up() n = n + 1 end; up(); up(); print(n)`:                                               "2",
		`print(game.party[1] == game.party[1], game.party[1] == game.party[2])`:                                              "true false",
		`rule.state.kept = { who = game.party[1] }; print(rule.state.kept.who.name)`:                                         "Maud",
		`rule.state.seen.a = { 1 }; table.insert(rule.state.seen.a, 2); print(rule.state.seen)`:                              `{"a":[1,2]}`,
		`local s = rule.state.seen; s[1] = 3; s[2] = 1; table.sort(s); print(rule.state.seen)`:                               "[1,3]",
		`local s = {}; rule.state.seen = s; s.a = game.party[1]; s.b = 1; print(rule.state.seen.b)`:                          "1",
		`local s = rule.state; rule.state.kept = 1; s.seen = 2; print(s.kept, rule.state.kept)`:                              "1 1",
		`local function f(n, ...) if n == 0 then return select("#", ...), (...) end return f(n - 1, n, ...) end print(f(3))`: "3 1",
		`local t = { a = 1 }; t.a = nil; t.b = 2; print(#t, #"abc", "2" + 1, "a" < "b", next(t))`:                            "0 3 3 true b 2",
		`print(game:rule("r"), game:rule("encumbrance"))`:                                                                    "true basic",
	} {
		var printed []string
		game, err := start(t, body, &printed)
		if err == nil {
			_, err = game.Do(crawl.Rest{Kind: "turn"})
		}
		if got := strings.Join(printed, "\n"); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", body, got, err, want)
		}
	}
}

func TestWhatCouldOutlastACallOrLeaveTheSandboxDoesNotLoad(t *testing.T) {
	for body, want := range map[string]string{
		`total = 1`:                        "would be a global",
		`count = count + 1`:                "nothing may outlast a call",
		`print(io)`:                        `has no "io"`,
		`print(os)`:                        `has no "os"`,
		`print(load)`:                      `has no "load"`,
		`print(getfenv)`:                   `has no "getfenv"`,
		`print(pcall, _G)`:                 `has no "pcall"`,
		`print(math.random)`:               "game:roll",
		`print(game.party[1].name:trim())`: "there is no string.trim",
		`print(` + strings.Repeat("{", 300) + strings.Repeat("}", 300) + `)`: "nested more than",
	} {
		if _, err := start(t, body, nil); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "rules/r.lua:3") {
			t.Errorf("%.40s: got %v, want %q at line 3", body, err, want)
		}
	}
}

func TestAScriptErrorNamesItsLineAndUndoesTheCommand(t *testing.T) {
	const changes = `game:roll("1d6"); game.party[1]:damage(1); rule.state.kept = 1; `
	for body, want := range map[string]string{
		`error("no rest")`:  "no rest",
		`while true do end`: "run too long",
		`local t = {}; while true do t[#t + 1] = {} end`: "run too long",
		`local t = {}; t[50000000] = 1`:                  "too much memory",
		`local s = "x"; while true do s = s .. s end`:    "at most 64 KB",
		`print(("x"):rep(1e9))`:                          "at most 64 KB",
		`local function f() return 1 + f() end f()`:      "too deeply",
		`outer.x = 1`:                                                 "nothing may outlast a call",
		`table.insert(outer, 1)`:                                      "nothing may outlast a call",
		`local m = math; m.floor = 1`:                                 "nothing may outlast a call",
		`local t = {}; t.t = t; rule.state.kept = t`:                  "nested more than",
		`rule.state.kept = function() end`:                            "state can hold",
		`rule.state.kept = 0 / 0`:                                     "not a usable number",
		`rule.state.seen[3] = true`:                                   "only text for keys",
		`rule.state.seen[game.party[1]] = true`:                       "only text for keys",
		`local s = rule.state.seen; rule.state.seen = { 1 }; s.a = 1`: "has changed since",
		`local s = rule.state.seen; s.s = s`:                          "nested more than",
		`game:pass_time("29 days")`:                                   "at most 28 days",
		`game.party[1].wielded[1]:inscribe("sleep")`:                  "cannot hold spells",
		`game.party[1]:apply { effect = { on = { turn = print } } }`:  "can hold only data",
	} {
		game, err := start(t, changes+body, new([]string))
		if err != nil {
			t.Errorf("%s: %v", body, err)
			continue
		}
		before := save(t, game)
		_, err = game.Do(crawl.Rest{Kind: "turn"})
		if message, _, _ := strings.Cut(errorText(err), "\n"); !strings.Contains(message, want) || !strings.Contains(message, "rules/r.lua:3") {
			t.Errorf("%s: got %v, want %q at line 3", body, err, want)
		}
		if !bytes.Equal(before, save(t, game)) {
			t.Errorf("%s: the failed command changed the game", body)
		}
	}
}

func errorText(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
