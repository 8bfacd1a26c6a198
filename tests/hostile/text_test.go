//go:build linux

package hostile

import "testing"

func TestRunawayPatterns(t *testing.T) {
	const many = `local s = ("a"):rep(60000) `
	survive(t, []attack{
		script("lazy repeats", `print(("a"):rep(1000):find(".-.-.-b"))`, tooLong),
		script("greedy repeats", many+`s:match("a*a*a*a*b")`, tooLong),
		script("options", `local s = ("a"):rep(40) s:find(("a?"):rep(40) .. s .. "b")`, tooLong),
		script("a long pattern", many+`s:find(("."):rep(30000) .. "b")`, tooLong),
		script("deep choices", many+`s:find(("a?"):rep(30000))`, "at most 5000 parts"),
		script("many captures", many+`s:find(("("):rep(30000))`, "at most 32 captures"),
		script("back-references", many+`s:find("(a*)%1%1%1b")`, tooLong),
		script("balance", `local s = ("("):rep(60000) s:find("%b()")`, tooLong),
		script("a long set", many+`s:find("[" .. ("b"):rep(60000) .. "a]*c")`, tooLong),
		script("a long frontier", many+`s:find("%f[" .. ("%d"):rep(30000) .. "]")`, tooLong),
		script("gmatch", many+`for _ in s:gmatch("a-b") do end`, tooLong),
		script("gmatch kept", many+`local kept while true do kept = { kept, s:gmatch("") } end`, tooLong),
		scriptWith("at load", many+`s:find("a-a-a-b")`, "", tooLong),
	})
}

func TestBombsInText(t *testing.T) {
	const many, tooLarge = `local s = ("a"):rep(60000) `, "at most 64 KB"
	survive(t, []attack{
		script("gsub of nothing", many+`s:gsub("", "x")`, tooLarge),
		script("gsub squared", many+`s:gsub(".", s)`, tooLarge),
		script("gsub of captures", many+`s:gsub(".+", ("%0"):rep(30000))`, tooLarge),
		script("gsub of empty captures", many+`s:gsub("(b*)", ("%1"):rep(30000))`, tooLong),
		script("gsub from a table", many+`s:gsub(".", { a = s })`, tooLarge),
		script("gsub from a function", many+`s:gsub(".", function() return s end)`, tooLarge),
		script("gsub doubling", `local s = "a" while true do s = s:gsub(".+", "%0%0") end`, tooLarge),
		script("gsub in itself", many+`local function f() return (s:gsub("a$", f)) end f()`, tooLong),
		script("gsub deep in itself", `local p = ("a?"):rep(900) local function f() return (p:gsub(p, f)) end f()`, "too deeply"),
		script("gsub kept", many+`local kept while true do kept = { kept, (s:gsub("^a", "b")) } end`, tooLong),
		script("format of much text", many+`string.format("%s%s", s, s)`, tooLarge),
		script("format of quotes", `string.format("%q", ("\0"):rep(60000))`, tooLarge),
		script("format of long numbers", `local t = {} for i = 1, 200 do t[i] = 1e308 end string.format(("%99.99f"):rep(200), unpack(t))`, tooLarge+"|"+tooLong),
		script("format precision", `string.format("%.999999999f", 1)`, "at most 2 digits"),
		script("format flags", `string.format("%" .. ("-"):rep(60000) .. "d", 1)`, "at most 5 flags"),
		script("rep of nothing", `error(#(""):rep(1e18))`, ": 0\n"),
		script("separators", many+`table.concat({ 1, 2, 3 }, s)`, tooLarge),
	})
}

func TestLoopsOverTextAreStopped(t *testing.T) {
	const some = `local s = ("a"):rep(300) `
	survive(t, repeating(map[string][2]string{
		"backtracking":   {`local s = ("a"):rep(25)`, `s:find("a-a-a-b")`},
		"captures":       {some, `s:find("((((((((((((((((a))))))))))))))))b")`},
		"sets":           {some, `s:find("[%d%s%p%c%ubcdefgh]")`},
		"deep choices":   {some + `local p = ("b?"):rep(4900)`, `s:find(p)`},
		"plain search":   {`local s, sought = ("ab"):rep(30000), ("ab"):rep(40) .. "c"`, `s:find(sought, 1, true)`},
		"gsub":           {some, `s:gsub("()", "%1")`},
		"gsub calling":   {some, `s:gsub(".", type)`},
		"gmatch":         {some, `for _ in s:gmatch("()(.)") do end`},
		"quoting":        {`local s = ("\n"):rep(30000)`, `string.format("%q", s)`},
		"long fractions": {``, `for _ = 1, 10 do string.format("%.99f %.99e %.99g", 1e308, 5e-324, 1e-300) end`},
		"wide numbers":   {``, `for _ = 1, 100 do string.format("%099d %#.14g %+5.1f", 1, 1e-300, 0.1) end`},
		"reversing":      {`local s = ("ab"):rep(30000)`, `s:reverse()`},
	}, func(string) string { return "5" }))
}
