//go:build linux

package hostile

import (
	"iter"
	"maps"
	"slices"
	"testing"
)

func sorted[T any](m map[string]T) iter.Seq2[string, T] {
	return func(yield func(string, T) bool) {
		for _, key := range slices.Sorted(maps.Keys(m)) {
			if !yield(key, m[key]) {
				return
			}
		}
	}
}

func rule(name, text, want string) attack {
	return attack{name: name, want: want, files: only("rules/r.toml", text)}
}

func (a attack) playing(play string) attack {
	a.play = play
	return a
}

func (a attack) slowly() attack {
	a.slow = true
	return a
}

func (a attack) with(name, text string) attack {
	others := a.files
	a.files = func() files {
		all := others()
		all[name] = text
		return all
	}
	return a
}

// lair is an adventure of two cells, whose area 1 is the entrance.
func lair(name, rest, want string) attack {
	const start = "[levels.1]\nmap = '''\n+---+---+\n|@1  2  |\n+---+---+\n'''\nareas.2 = \"Back\"\n"
	return attack{name: name, want: want, play: "enter", files: only("adventures/lair.toml", start+rest)}
}

// chute is an adventure in which a trap on each level drops the party to the next.
func chute() string {
	return `levels.1 = { map = "+\n @1", areas.1.trap.moves = { level = 10, at = "1" } }` + "\n" +
		numbered(`levels.1@ = { map = "+\n 1", areas.1.trap.moves = { level = 1@+, at = "1" } }`+"\n", 120) +
		`levels.1120 = { map = "+\n 1", areas.1 = "Pit" }`
}

// everyone is a list of outcomes, each of which happens to the whole party.
func everyone(outcome string, count int) string {
	return "[" + rep(`{ to = "party", `+outcome+" },", count) + "]"
}

func TestFloodsInPlay(t *testing.T) {
	const (
		deep    = "set each other off more than 32 deep"
		tooMuch = "would take more than 32 MB"
		bag     = "extends = \"bag_of_holding\"\nkeeps = \"20 days\""
	)
	manyAbilities := "abilities = [" + rep(`"a",`, 400) + "]"
	shares := numbered("a@,", 50) + "z"
	survive(t, []attack{
		rule("hooks in a ring", "on.rest = { effect = {} }\non.effect_attached = { effect = {} }", deep),
		{name: "scripts in a ring", want: deep, files: func() files { return ruleOf("", "rest = hook, ping = hook", `game:emit("ping")`) }},
		{name: "a value that reads itself", want: deep, files: only("rules/r.lua",
			"return osr.rule { value = { ac = function(r) if game.round > 0 then print(r.subject.ac) end end }, "+
				"on = { rest = function() print(game.party[1].ac) end } }")},
		rule("a table that rolls itself", `on.rest = { roll_table = "t" }`, deep).with("tables/t.toml", "dice = \"1d6\"\nrows.1-6 = { roll_table = \"t\" }"),
		{name: "tables that fan out", want: anyLimit, slow: true, files: func() files {
			return files{"rules/r.toml": `on.rest = { roll_table = "t0" }`, "tables/t25.toml": "dice = \"1d6\"\nrows.1-6 = { result = \"x\" }"}.
				copies("tables/t@.toml", "dice = \"1d6\"\nrows.1-6 = { to = \"party\", roll_table = \"t@+\" }", 25)
		}},
		rule("a monster that breeds", `on.rest = { spawn = "m" }`, deep+"|500 creatures").
			with("monsters/m.toml", "extends = \"goblin\"\non.spawn = { spawn = { monster = \"m\", count = 100 } }").playing("below"),
		rule("effects", "on.rest = "+everyone(`effect = {}`, 400), "more than 5000 effects").playing("repeat"),
		rule("effects with many abilities", "on.turn = "+everyone("effect = { "+manyAbilities+" }", 1), tooManySteps).
			playing("month").with("abilities/a.toml", "modify.ac = 0"),
		rule("conditions", "on.turn = "+everyone(`effect = "blind"`, 100), anyLimit).playing("month"),
		rule("silent hooks", "on.turn = "+everyone(`only = "undead", heal = 1`, 1000), tooManySteps).playing("month").slowly(),
		rule("ticking effects", "on.turn = "+everyone(`effect = { every = "1 round", on.tick = { only = "undead", heal = 1 } }`, 100), anyLimit).
			playing("month").slowly(),
		script("time with ticking effects", `for _ = 1, 900 do who:attach { every = "1 round" } end game:pass_time("28 days")`, anyLimit),
		rule("events", "on.turn = "+everyone(`message = "x"`, 1000), tooManySteps).playing("month").slowly(),
		rule("long events", "on.turn = "+everyone(`message = "`+rep("x", 60000)+`"`, 1), tooManySteps).playing("month"),
		rule("events that share long text", "on.turn = "+everyone(`effect = { duration = "1 round", kind = "`+rep("x", 60000)+`" }`, 1), tooManySteps).
			playing("month"),
		rule("items", "on.turn = { gain.item = ["+rep(`"sword_plus_1",`, 500)+"] }", tooManySteps).playing("month"),
		rule("memorized spells", "on.turn = { gain.spell = ["+rep(`"sleep",`, 1000)+"] }", tooManySteps).playing("month").slowly(),
		rule("dice", `on.turn = { damage = [`+rep(`{ dice = "999d2-1900", volley = 10000 },`, 1000)+`] }`, tooManySteps).playing("month").slowly(),
		rule("words", "tags = ["+numbered(`"word_@_x",`, 900)+"]\non.turn = "+everyone(`only = [`+rep(`"undead",`, 1000)+`], heal = 1`, 10), tooManySteps).
			playing("month").slowly(),
		rule("auras", "on.rest = ["+rep(`{ spawn = { monster = "m", count = 90, side = "party" } },`, 5)+
			`{ effect = { every = "1 round", on.tick = { save = "death", heal = 1 } } }]`, anyLimit).
			with("monsters/m.toml", "extends = \"goblin\"\n"+manyAbilities).with("abilities/a.toml", "aura.modify.save = 1").playing("repeat"),
		{name: "many hooks on one thing", want: "more than 10000 hooks", files: func() files {
			return files{"abilities/a.toml": "on.rest = [" + rep("{ heal = 1 },", 1000) + "]"}.copies("rules/r@.toml", `abilities = ["a"]`, 12)
		}},
		script("shared variables", `local function f(n) local `+shares+` local function g() return `+shares+` end
			if n > 0 then f(n - 1) else local function h() end while true do h() end end end f(150)`, tooLong),
		{name: "flags", want: "at most 10000 flags", play: "repeat", files: func() files {
			return ruleOf("", "rest = hook", `for i = 1, 500 do game:set_flag(game.round .. "." .. i, 1) end`)
		}},
		script("state over many commands", `local t = {} for i = 1, 5000 do t[i] = 1 end
			who:attach { state = { a = 0 } }.state.a = t`, tooMuch+"|nothing called").playing("repeat"),
		script("state on items", `local t = {} for i = 1, 5000 do t[i] = 1 end
			who:gain { item = "sword_plus_1" } local items = who.items
			for i = #items, 1, -1 do if items[i].id == "sword_plus_1" then items[i].state.a = t break end end`, tooMuch).playing("repeat"),
		script("state in a bag", `local t = {} for i = 1, 5000 do t[i] = 1 end who:receive("ring_of_protection").state.a = t`, tooMuch).
			with("items/bag.toml", bag).playing("stash"),
		script("weighing a full bag", `who:receive("ring_of_protection") for _ = 1, game.round > 60 * 250 and 1e9 or 0 do local _ = who.load end`, anyLimit).
			with("items/bag.toml", bag).playing("stash"),
		script("large effects over many commands", `who:attach { kind = game.round .. ("x"):rep(60000) }`, tooMuch).playing("repeat"),
		script("the cache of effects", `local t = {} for i = 1, 900 do t[i] = game.round end who:attach { state = { a = t } }:release()`, harmless).
			playing("repeat").slowly(),
		script("many abilities in an effect",
			`local t = {} for i = 1, 400 do t[i] = "a" end for i = 1, 1e9 do who:attach { kind = "k" .. i, abilities = t }:release() end`, anyLimit).
			with("abilities/a.toml", "modify = ["+rep("{ ac = 0 },", 500)+"]"),
		script("a costly past", `for _ = 1, 100000 do end if game.round > 60 * 150 then error("now") end`, ": now\n").playing("repeat").slowly(),

		lair("treasure", `areas.1.treasure = [`+rep(`"hoard",`, 100)+`]`, tooManySteps).
			with("treasures/hoard.toml", "lines = ["+rep(`"`+rep("1000 gems,", 100)+`1 gem",`, 100)+"]"),
		lair("a long chute", "", "moved more than 100 times").with("adventures/lair.toml",
			chute()).
			with("rules/r.lua", "return osr.rule { rolled = { skill = function(_, roll) roll:pass() end } }"),
		lair("triggers that fan out", "[triggers]\n"+
			numbered("t@ = { when = { flag = \"a\" }, repeatable = true, commands = [{ set_flag = { key = \"a\", value = @ } }] }\n", 200)+
			"first = { when = { level = 1 }, commands = [{ set_flag = { key = \"a\", value = 1 } }] }", tooManySteps).slowly(),
		lair("a trigger in a ring", "[triggers]\n"+`first = { when = { level = 1 }, commands = [{ set_flag = { key = "a", value = 1 } }] }
			again = { when = { flag = "a" }, repeatable = true, commands = [{ set_flag = { key = "a", value = 1 } }] }`, harmless),
		lair("keyed monsters", `areas.1.encounter = [`+rep(`{ monster = "goblin", count = 100 },`, 100)+`]`, "more than"),
	})
}
