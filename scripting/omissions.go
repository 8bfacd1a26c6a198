package scripting

import "slices"

// An Omission is a part of Lua that the sandbox leaves out.
type Omission struct {
	Names   []string
	Instead string
}

// Omissions lists all that Lua 5.1 has and the sandbox does not.
var Omissions = []Omission{
	{[]string{"math.random", "math.randomseed"}, `roll dice with game:roll("1d6")`},
	{[]string{"pcall", "xpcall"}, "an error undoes the whole command, so test first with if"},
	{[]string{"setmetatable", "getmetatable", "newproxy"}, "use plain tables and functions"},
	{[]string{"rawget", "rawset", "rawequal"}, "write t[k], t[k] = v or a == b"},
	{[]string{"require", "module", "package"}, `use osr.import("name") for a module in lib`},
	{[]string{"dofile", "loadfile", "load", "loadstring", "string.dump"}, `put the code in lib, and use osr.import("name")`},
	{[]string{"_G", "getfenv", "setfenv"}, "use local variables, and keep what must last in state"},
	{[]string{"io"}, "a script cannot touch files; keep what it needs in state"},
	{[]string{"os"}, "a script has no system; game.round is the clock"},
	{[]string{"coroutine"}, "use who:ask to wait for a player, or an effect to wait for time"},
	{[]string{"debug"}, "use print, and osr try"},
	{[]string{"collectgarbage", "gcinfo"}, "leave it out: memory is freed after each call"},
	{[]string{"_VERSION"}, "it is always Lua 5.1"},
	{[]string{"arg"}, "write { ... } for the extra arguments"},
	{[]string{"table.getn", "table.setn"}, "#list is a list's length"},
	{[]string{"table.foreach", "table.foreachi"}, "use a for loop with pairs or ipairs"},
	{[]string{"string.gfind"}, "use string.gmatch"},
	{[]string{"math.mod"}, "use math.fmod, or %"},
}

// slips gives the answer to names that people bring from other languages, and from later versions of Lua.
var slips = map[string]string{
	"self": "name it as the function's first argument", "True": "write true", "False": "write false", "null": "write nil",
	"math.round": "write math.floor(x + 0.5)", "math.tointeger": "use math.floor", "table.pack": "write { ... }",
	"string.split": `loop over text:gmatch("[^,]+")`, "string.trim": `use text:match("^%s*(.-)%s*$")`,
}

// instead says what to use for a name that the sandbox does not have, if it knows.
func instead(name string) string {
	for _, omission := range Omissions {
		if slices.Contains(omission.Names, name) {
			return omission.Instead
		}
	}
	return slips[name]
}
