//go:build linux

package hostile

import (
	"strings"
	"testing"
)

const (
	tooLong      = "run too long|steps to load"
	tooManySteps = "more than 20 million steps"
	outlasts     = "nothing may outlast a call"
	anyLimit     = "run too long|million steps|steps to load|more than|at most"
)

// script is a rule that runs body when the party rests.
func script(name, body, want string) attack { return scriptWith(name, "", body, want) }

func scriptWith(name, top, body, want string) attack {
	return attack{name: name, want: want, files: func() files { return ruleOf(top, "rest = hook", body) }}
}

func ruleOf(top, on, body string) files {
	return files{
		"rules/r.lua": top + "\nlocal function hook(rule, it) local who = game.party[1]\n" + body +
			"\nend\nreturn osr.rule { state = { a = 0 }, on = { " + on + " } }",
		"events/ping.toml": "message = \"{text}\"\nfields.text = { default = \"\" }",
		"tables/t.toml":    "dice = \"1d6\"\nrows.1-6 = { result = \"x\" }",
	}
}

func TestTheSystemIsOutOfReach(t *testing.T) {
	var attacks []attack
	for _, name := range strings.Fields(`io os require dofile loadfile load loadstring module package debug coroutine channel newproxy
		getfenv setfenv getmetatable setmetatable rawset rawget collectgarbage pcall xpcall _G _printregs`) {
		attacks = append(attacks, script(name, "print("+name+")", `has no "`+name+`"|nothing here is called "`+name+`"`))
	}
	survive(t, append(attacks,
		script("dump", `string.dump(print)`, "no string.dump"),
		script("random", `print(math.random())`, "no math.random"),
		script("address", `error(tostring({}) .. tostring(print) .. ("%s"):format({}))`, ": tablefunctiontable\n"),
		script("pointer", `print(("%p"):format({}))`, `has no "%p"`),
		scriptWith("import a path", `osr.import("../../outside")`, "", "does not depend on"),
		scriptWith("import a root", `osr.import("/outside")`, "", "does not depend on"),
		scriptWith("import through lib", `osr.import("evil/../../outside")`, "", "has no lib"),
		script("import late", `osr.import("srd/while_worn")`, "only at the top"),
	))
}

func TestNothingOutlastsACall(t *testing.T) {
	survive(t, []attack{
		script("global", `n = 1`, outlasts),
		scriptWith("local", `local n = 0`, `n = n + 1`, outlasts),
		scriptWith("counter", `local function make() local n = 0 return function() n = n + 1 end end local up = make()`, `up()`, outlasts),
		scriptWith("counter made later", `local n = 0 local function make() return function() n = 1 end end`, `make()()`, outlasts),
		scriptWith("swap", `local a, b = 1, 2`, `a, b = b, a`, outlasts),
		scriptWith("table", `local t = { {} }`, `t[1].x = 1`, outlasts),
		scriptWith("table as a key", `local t = { [{}] = 1 }`, `next(t).x = 1`, outlasts),
		scriptWith("method", `local t = {}`, `function t:f() end`, outlasts),
		scriptWith("sort", `local t = { 2, 1 }`, `table.sort(t)`, outlasts),
		scriptWith("remove", `local t = { 2, 1 }`, `table.remove(t)`, outlasts),
		scriptWith("loop variable", `local f for _, t in ipairs { {} } do f = function() t.x = 1 end end`, `f()`, outlasts),
		scriptWith("gmatch", `local letters = ("abc"):gmatch(".")`, `letters()`, outlasts),
		scriptWith("library", `string.upper = print`, "", outlasts),
		scriptWith("osr", `osr.rule = print`, "", outlasts),
		scriptWith("a library held", `local m = math`, `print(m.nothing)`, "no math.nothing"),
		script("a function's field", `print.x = 1`, "cannot store"),
		script("an entry", `game:get("monster", "goblin").morale = 2 error(game:get("monster", "goblin").morale)`, ": 7\n"),
		{name: "module", want: outlasts, files: func() files {
			return files{"lib/m.lua": "return {}", "rules/r.lua": `osr.import("m").x = 1 return osr.rule {}`}
		}},
	})
}

func TestBombsInScripts(t *testing.T) {
	locals := strings.TrimSuffix(numbered("a@,", 60), ",")
	survive(t, []attack{
		script("while", `while true do end`, tooLong),
		script("repeat", `repeat until false`, tooLong),
		script("for", `for i = 1, 2, 0 do end for i = 1, 1 / 0 do end`, tooLong),
		script("goto", `::a:: goto a`, "no goto"),
		script("tail calls", `local function f() return f() end f()`, tooLong),
		script("recursion", `local function f() return 1 + f() end f()`, "too deeply"),
		script("recursion through sort", `local function f() table.sort({ 1, 2 }, f) end f()`, "too deeply"),
		script("doubling", `local s = "x" for _ = 1, 40 do s = s .. s end`, "at most 64 KB"),
		script("rep", `print(("x"):rep(1e10))`, "at most 64 KB"),
		script("concat", `local t, s = {}, ("x"):rep(60000) for i = 1, 40 do t[i] = s end table.concat(t)`, "at most 64 KB"),
		script("format width", `print(("%999999[1]d"):rep(200):format(1))`, "at most 2 digits"),
		script("far key", `local t = {} t[2e7] = 1`, tooLong),
		script("far key in a constructor", `print { [2e7] = 1 }`, tooLong),
		script("far insert", `table.insert({}, 2e7, 1)`, tooLong),
		script("far insert below", `table.insert({}, -2e7, 1)`, tooLong),
		script("far concat", `table.concat({}, "", -1e9, 1e9)`, "is nil"),
		script("far unpack", `unpack({}, -1 / 0, 1 / 0)`, "at most 250 values"),
		script("bytes", `print(("x"):rep(60000):byte(1, -1))`, "at most 250 values"),
		script("far keys", `local k while true do k = { k, [4095] = 1 } end`, tooLong),
		script("unpack", `local t = {} for i = 1, 251 do t[i] = i end print(unpack(t))`, "at most 250 values"),
		script("growing arguments", `local function f(...) return f(1, ...) end f()`, "at most 250 values"),
		script("tables", `local k while true do local t = {} t.k = k k = t end`, tooLong),
		script("closures", `local k while true do local p, `+locals+` = k k = function() return p, `+locals+` end end`, tooLong),
		script("shared branches", `local t = {} for _ = 1, 30 do t = { t, t } end rule.state.a = t`, tooLong),
		script("shared text", `local t, s = {}, ("x"):rep(65000) for i = 1, 9000 do t[i] = s end print(t)`, tooLong),
		script("a table in itself", `local t = {} t.t = t print(t)`, "nested more than 32"),
		script("large state", `rule.state.a = { ("x"):rep(40000), ("x"):rep(40000) }`, "state can be at most 64 KB"),
		script("deep state", `local t = {} for _ = 1, 17 do t = { t } end rule.state.a = t`, "16 tables deep"),
		script("many dice", `game:roll("1000d6")`, "999 dice"),
		script("much time", `game:pass_time("29 days")`, "at most 28 days"),
		script("long flag", `game:set_flag("a", ("x"):rep(2001))`, "at most 2000 bytes"),
		script("long flag name", `game:set_flag(("x"):rep(201), 1)`, "at most 200"),
		script("questions", `while true do game:ask("?") end`, "more than 1000 questions"),
		script("many choices", `local t = {} for i = 1, 101 do t[i] = "c" .. i end game:ask("?", { choices = t })`, "at most 100"),
		script("spawns", `while true do game:spawn { monster = "goblin", count = 100 } end`, "more than 500 creatures").playing("below"),
		script("a large spawn", `game:spawn { monster = "goblin", count = 101 }`, "more than 100"),
		script("a jump", `who:gain { xp = 1e300 }`, "is not dice|at most"),

		scriptWith("loop at load", `while true do end`, "", tooLong),
		scriptWith("deep at load", `local t = {} for _ = 1, 300 do t = { t } end`, "print(t)", "nested more than 200"),
		{name: "3 million not", whole: true, want: "at most 2 MB", files: only("rules/r.lua", "return "+rep("not ", 3e6)+"1")},
		{name: "long file", want: "at most 64 KB", files: only("rules/r.lua", rep("-- padding\n", 7000))},
		script("16,000 not", "print("+rep("not ", 16000)+"1)", "nested more than 200"),
		script("30,000 sums", "local a = 1 print(a"+rep("+a", 30000)+")", "nested more than 200"),
		script("brackets", "print("+rep("(", 30000)+"1"+rep(")", 30000)+") error('x')", ": x"),
		script("blocks", rep("do ", 9000)+rep("end ", 9000), "nested more than 200"),
		script("a long list", "print {"+rep("1,", 30000)+"}", "at most 25000 items"),
		script("a long jump", "local a while a do "+rep("a="+rep("#", 150)+"a ", 420)+"end error('x')", ": x"),
		script("a long chain", "local a = '' error(a"+rep("..a", 5000)+"..'x')", "too many|: x"),
		script("a longer chain", "local a = '' print(a"+rep("..a", 21000)+")", "too many"),
		script("open brackets", "["+rep("=", 60000), "not valid Lua"),
		script("many open brackets", rep("--["+rep("=", 200)+"\n", 300)+"error('x')", ": x"),
		script("loops that close variables", rep("for _=1,2 do local f=function()end break end ", 1400)+"error('x')", ": x|"+tooLong),
		script("locals", numbered("local a@ ", 5000), "too many local"),
		script("unknown names", numbered("local l@ ", 100)+"local _ = {"+numbered("a@,", 5000)+"}", "nothing here is called"),
	})
}

// loops are cheap to write and costly to run: a preparation, and what is repeated.
var loops = map[string][2]string{
	"arithmetic":      {`local x = 1`, `x = x % 7 ^ 1.5`},
	"many locals":     {``, `local ` + numbered("a@,", 180) + `z`},
	"moves":           {`local a, b = 1, 2`, rep("a = b b = a ", 200)},
	"a large frame":   {`local function f(x) if x then local ` + numbered("a@,", 180) + `z end end`, `f()`},
	"moved arguments": {`local function f() end`, `f(` + rep("i,", 150) + `i)`},
	"comparing text":  {`local a, b = ("x"):rep(65000), ("x"):rep(65000)`, `local _ = a < b`},
	"text as a key":   {`local s, t = ("x"):rep(65000), {` + numbered("k@=1,", 20) + `}`, `local _ = t[s]`},
	"text as a sum":   {`local s = ("0"):rep(65000) .. ".5"`, `local _ = s + 1`},
	"tonumber":        {`local s = ("1"):rep(65000)`, `tonumber(s)`},
	"upper":           {`local s = ("é"):rep(30000)`, `s:upper()`},
	"format":          {`local s = ("%%"):rep(30000)`, `s:format()`},
	"powers":          {``, `local _ = 1.0001 ^ (i + 0.5), 1.5 ^ 16`},
	"series":          {``, `local _ = math.tan(1e14 + i), math.asin(0.7), math.sinh(1.3), math.log10(1.41)`},
	"tiny series":     {``, `local _ = math.sin(1e-160), math.atan2(1e-310, 3e-310), math.tanh(360), 1e-310 ^ 0.99`},
	"remainders":      {``, `local _ = 1e308 % 3e-308, math.fmod(1e308, 3e-308)`},
	"hard numerals":   {``, `local _ = "2.4703282292062327e-324" + 0, "1e-320" + 0, "9007199254740993" + 0`},
	"numeral in base": {`local s = ("z"):rep(65000)`, `tonumber(s, 36)`},
	"tostring":        {``, `tostring(5e-324)`},
	"many fields":     {`local t = {}`, strings.TrimSuffix(numbered("t.k@,", 25), ",") + ` = 1`},
	"inserting":       {`local t = {} for i = 1, 5000 do t[i] = i end`, `table.insert(t, 1, i) table.remove(t, 1)`},
	"largest key":     {`local t = {} for i = 1, 3000 do t[i + 0.5] = i end`, `table.maxn(t)`},
	"joining":         {``, `local _ = 1.5 .. "x"`},
	"length of holes": {`local t = {} t[60000] = 1 t[60000] = nil`, `local _ = #t`},
	"next of holes":   {`local t = {} t[60000] = 1`, `next(t)`},
	"sorting":         {`local t = {} for i = 1, 500 do t[i] = i end`, `table.sort(t)`},
	"new tables":      {``, `local t = {} t.a = { b = 1 }`},
	"new closures":    {``, `local _ = function() return who end`},
	"arguments":       {`local function f(...) end`, `f(` + rep("1,", 150) + `1)`},
	"print":           {``, `print(who, { 1 })`},
	"fields":          {``, `local _ = who.ac + who.movement + who.load + who.thac0`},
	"lists":           {``, `local _ = who.items, game.party`},
	"is":              {``, `who:is("Magic-User")`},
	"has":             {``, `who:has("sword plus 1")`},
	"find":            {``, `game:find { lowest = "ac" }`},
	"get":             {``, `game:get("class", "cleric")`},
	"rule":            {``, `game:rule("encumbrance")`},
	"state":           {`local t = {} for i = 1, 300 do t["k" .. i] = i end rule.state.a = t`, `t.k1 = i`},
	"reading state":   {`local t = {} for i = 1, 300 do t[i] = { a = i } end rule.state.a = t`, `local _ = rule.state.a`},
	"dice":            {``, `game:roll("999d100")`},
	"volleys":         {``, `who:apply { damage = { dice = "999d2-9999", volley = 10000 } }`},
	"healing":         {``, `who:heal("1d6")`},
	"saves":           {``, `who:save("death")`},
	"casting":         {``, `who:cast("cure_light_wounds", { targets = { who } })`},
	"tables":          {``, `game:roll_table("t")`},
	"telling":         {`local s = ("{target}"):rep(8000)`, `game:tell(s)`},
	"notes":           {`local s = ("x"):rep(65000)`, `game:note(s)`},
	"events":          {``, `game:emit("ping")`},
	"flags":           {``, `game:set_flag(game.round .. "." .. i, 1)`},
	"effects":         {``, `who:attach { condition = "blind" }`},
	"new effects":     {``, `who:attach { kind = "k" .. game.round .. i, modify = { ac = i } }:release()`},
	"items":           {``, `who:gain { item = "sword_plus_1" }`},
	"spells":          {``, `who:gain { spell = "sleep" }`},
	"comings":         {``, `game:spawn { monster = "goblin", side = "party" }[1]:remove()`},
	"spell lists":     {``, `game:spells("magic_user", 1)`},
	"curses":          {`local held = who:receive("sword_plus_1") for _ = 1, 300 do who:receive("sword_plus_1") end`, `held:bind() held:unbind()`},
	"classes":         {``, `who:take_class("magic_user", 14)`},
	"recruits":        {``, `game:spawn { monster = "goblin", side = "party" }[1]:take_class("fighter", 14):remove()`},
	"languages":       {``, `local _ = who.languages`},
	"forms":           {`local beast = game:spawn { monster = "goblin", side = "party" }[1]`, `beast:become("purple_worm", { xp = i })`},
	"outfits":         {`local t = {} for i = 1, 20 do t[i] = "sword" end`, `who:outfit(t)`},
	"minds":           {`local held, t = who:receive("sword_plus_1"), {} who:equip(held) for i = 1, 50 do t[i] = "detect_magic" end`, `held:awaken { intelligence = 12, powers = t } local _ = held.mind`},
	"bags":            {``, `who:receive("bag_of_holding") local _ = who.load`},
	"scrolls":         {`local held, t = who:receive("ring_of_spell_storing"), {} for i = 1, 100 do t[i] = "sleep" end`, `held:inscribe(t) local _ = held.spells`},
	"time":            {`who:attach { every = "1 round", on = { tick = { heal = 1 } } }`, `game:pass_time("1 round")`},
}

func TestLoopsAreStopped(t *testing.T) { survive(t, repeating(loops, rounds)) }

// repeating runs each loop for ever in one hook, and for some rounds in each of many.
func repeating(loops map[string][2]string, rounds func(loop string) string) []attack {
	var attacks []attack
	for name, loop := range sorted(loops) {
		spread := func() files { // over many calls, each within its own limit
			return ruleOf("", "turn = {"+rep("hook,", 500)+"}", loop[0]+" for i = 1, "+rounds(name)+" do "+loop[1]+" end")
		}
		attacks = append(attacks,
			script(name, loop[0]+" for i = 1, 1e9 do "+loop[1]+" end", anyLimit),
			attack{name: name + " in many hooks", files: spread, play: "month", want: anyLimit, slow: true})
	}
	return attacks
}

func rounds(loop string) string {
	switch loop {
	case "arithmetic", "many locals", "moves", "a large frame", "moved arguments", "joining", "new tables", "new closures", "arguments", "fields", "is",
		"powers", "series", "tiny series", "tostring", "many fields":
		return "500"
	}
	return "5"
}
