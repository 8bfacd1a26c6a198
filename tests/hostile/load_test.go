//go:build linux

package hostile

import (
	"strings"
	"testing"
)

const (
	tooMuchToLoad = "steps to load"
	enough        = tooMuchToLoad + "|stopped early"
	goblin        = "extends = \"goblin\"\n"
)

func toml(name string, text func() string, want string) attack {
	return attack{name: name, want: want, files: func() files { return files{"monsters/m.toml": goblin + text()} }}
}

func TestBombsInTOML(t *testing.T) {
	const nested = "nested more than 32"
	survive(t, []attack{
		toml("inline tables", func() string { return "params = " + rep("{a=", 4000) + "1" + rep("}", 4000) }, nested),
		toml("brackets", func() string { return "params = " + rep("[", 2e6) }, nested),
		toml("a dotted heading", func() string { return "[" + rep("a.", 16000) + "a]" }, nested),
		toml("a dotted key", func() string { return rep("a.", 190e3) + "a = 1" }, nested),
		{name: "many files of deep keys", want: tooMuchToLoad, files: func() files {
			deep, all := goblin+numbered("params."+rep("a.", 28)+"k@ = 1\n", 900), files{}
			for name := range strings.Lines(numbered("monsters/m@.toml\n", 200)) {
				all[strings.TrimSpace(name)] = deep
			}
			return all
		}},
		toml("a long list", func() string { return "params.a = [" + rep("1,", 1e6) + "]" }, "more than|at most"),
		toml("many lists", func() string { return "params.a = [" + rep("[],", 690e3) + "]" }, "more than|at most"),
		toml("many headings", func() string { return rep("[[a]]\n", 340e3) }, "more than|at most"),
		toml("many keys", func() string { return numbered("k@=1\n", 200001) }, "more than 200000"),
		toml("a wide table", func() string { return numbered("k@=1\n", 1001) }, "at most 1000 things"),
		toml("a long key", func() string { return "params." + rep("k", 201) + " = 1" }, "at most 200 bytes"),
		toml("long text", func() string { return "description = '" + rep("x", 66000) + "'" }, "at most 64 KB"),
		toml("a long name", func() string { return "name = '" + rep("x", 201) + "'" }, "at most 200"),
		toml("open quotes", func() string { return "a = " + rep(`"[]\`, 500e3) }, "not valid TOML"),
		toml("open long quotes", func() string { return "a = " + rep(`[]\"""`, 300e3) }, "not valid TOML"),
		toml("slips on one line", func() string {
			return "on.hit = [{ message = '" + rep("é", 30000) + "' }," + rep("{"+numbered("k@=1,", 999)+"},", 90) + "]"
		}, tooMuchToLoad),
		{name: "a large file", whole: true, want: "at most 2 MB", files: only("monsters/m.toml", rep("#", 2<<20+1))},
		{name: "a long message", want: "at most 500", files: only("messages.toml", "word.x = '"+rep("{a}", 200)+"'")},
	})
}

func TestEntriesThatMultiply(t *testing.T) {
	large := func() string { return goblin + numbered("params.p@ = ["+rep("1,", 900)+"]\n", 50) }
	survive(t, []attack{
		{name: "extends in a ring", want: "extend each other", files: func() files {
			return files{"monsters/a.toml": `extends = "b"`, "monsters/b.toml": `extends = "a"`}
		}},
		{name: "a long line of extends", want: "over 32 long", files: func() files {
			return files{"monsters.toml": numbered("m@.extends = \"m@+\"\n", 40) + "m40.extends = \"goblin\""}
		}},
		{name: "many heirs", want: tooMuchToLoad, files: func() files {
			return files{"monsters/base.toml": large(), "monsters.toml": numbered("m@.extends = \"base\"\n", 20000)}
		}},
		{name: "many patches", want: tooMuchToLoad, files: func() files {
			return files{"monsters.toml": numbered("m@ = { patch = \"goblin\", xp = @+0 }\n", 20000)}
		}},
		{name: "a patch that many inherit", want: tooMuchToLoad, files: only("items/i.toml", "patch = \"sword\"\n"+numbered("params.p@ = ["+rep("1,", 900)+"]\n", 150))},
		{name: "edits of lists", want: tooMuchToLoad, files: func() files {
			edit := "params.a.add = [" + numbered("["+rep("1,", 50)+"@],", 1000) + "]\n"
			return files{"monsters/base.toml": goblin + edit, "monsters.toml": numbered("m@ = { extends = \"base\", params.a.add = [1] }\n", 1000)}
		}},
		{name: "an ability in itself", want: "contains itself", files: only("abilities/a.toml", `abilities = ["a"]`)},
		{name: "abilities in abilities", want: "nested more than 4 deep", files: func() files {
			return files{"abilities/a5.toml": ""}.copies("abilities/a@.toml", `abilities = ["a@+"]`, 5)
		}},
		{name: "abilities that fan out", want: "at most 500 abilities", files: func() files {
			return files{"abilities/a3.toml": ""}.copies("abilities/a@.toml", "abilities = ["+rep(`"a@+",`, 1000)+"]", 3)
		}},
		{name: "params that fan out", want: tooMuchToLoad, files: func() files {
			return files{"abilities/a3.toml": "params.p = []"}.copies("abilities/a@.toml", "params.p = [1]\nabilities.a@+.p = ["+rep(`"$p",`, 1000)+"]", 3)
		}},
		{name: "params that fan out just short of the limit", want: tooMuchToLoad, slow: true, files: func() files {
			return files{"abilities/a3.toml": "params.p = []"}.copies("abilities/a@.toml", "params.p = [1]\nabilities.a@+.p = ["+rep(`"$p",`, 700)+"]", 3)
		}},
		{name: "outcomes from params", want: tooMuchToLoad, files: only("rules/r.toml",
			"params.p = { effect.on.hit = ["+rep("{ effect = {} },", 1000)+"] }\non.hit = ["+rep(`"$p",`, 1000)+"]")},
		{name: "many entries", want: tooMuchToLoad, slow: true, files: func() files {
			return files{"monsters.toml": numbered("m@.extends=\"orc\"\n", 90000), "tags.toml": numbered("t@=\"\"\n", 150000)}
		}},
		{name: "many slips", want: enough, files: func() files {
			id := rep("x", 90)
			return files{"tags.toml": numbered(id+"@ = \"\"\n", 15000), "rules.toml": numbered("r@.immune = \""+id+"y@y\"\n", 10000)}
		}},
		{name: "many new tags", want: enough, files: func() files {
			return files{"tags.toml": numbered("t@ = \"\"\n", 20000), "rules.toml": numbered("r@.tags = \"@ new word\"\n", 20000)}
		}},
		{name: "many bad ids", want: enough, files: only("tags.toml", numbered("'@!'=1\n", 150000))},
		{name: "many broken files", want: enough, files: func() files { return files{}.copies("monsters/m@.toml", "=", 1000) }},
		{name: "many large files", want: tooMuchToLoad, slow: true, files: func() files {
			return files{}.copies("monsters/m@.toml", goblin+numbered("params.p@ = ["+rep("1,", 900)+"]\n", 200), 100)
		}},
		{name: "many large maps", want: tooMuchToLoad, slow: true, files: func() files {
			return files{}.copies("adventures/a@.toml", "levels.1.map = '''\n+\n @"+rep("   .", 499)+"\n"+rep("\n ."+rep("   .", 499)+"\n", 499)+"'''", 20)
		}},
		{name: "a map too wide", want: "1 to 500 cells", files: only("adventures/a.toml", "levels.1.map = '''\n+\n @"+rep("   .", 501)+"\n'''")},
		{name: "a map of slips", want: tooMuchToLoad, files: only("adventures/a.toml", "levels.1.map = '''\n+\n"+rep(rep(" - -", 400)+"\n\n", 400)+"'''")},
		{name: "a long road", want: "0 to 4032 turns", files: only("adventures/a.toml", "town.travel = \"29 days\"\nlevels.1.map = '''\n+\n @\n'''")},
		{name: "many charges", want: "at most 10,000", files: only("items/i.toml", "extends = \"wand_of_cold\"\ncharges = 10001")},
		{name: "many gems", want: "between 0 and 1000", files: only("treasures/t.toml", `lines = ["1001 gems"]`)},
		{name: "a pack that needs itself", want: "depend on each other", files: only("pack.toml", "name = \"evil\"\ndependencies.evil = \"*\"")},
		{name: "many dependencies", want: "not loaded|at most", files: only("pack.toml", "name = \"evil\"\n[dependencies]\n"+numbered("p@=\"*\"\n", 150000))},
	})
}

func TestBombsInLoadingLua(t *testing.T) {
	survive(t, []attack{
		{name: "imports in a ring", want: "imports itself", files: func() files {
			return files{"lib/a.lua": `return osr.import("b")`, "lib/b.lua": `return osr.import("a")`}
		}},
		{name: "a long line of imports", want: "more than 16 deep", files: func() files {
			return files{"lib/m20.lua": ""}.copies("lib/m@.lua", `return osr.import("m@+")`, 20)
		}},
		{name: "one import again and again", want: tooLong, files: func() files {
			return files{"lib/a.lua": rep("--\n", 20000), "rules/r.lua": `while true do osr.import("a") end`}
		}},
		{name: "many slow files", want: "more than 6.5 million steps to load", files: func() files {
			return files{}.copies("rules/r@.lua", "for _ = 1, 400000 do end return osr.rule {}", 500)
		}},
		{name: "many endless files", want: tooLong, files: func() files { return files{}.copies("rules/r@.lua", "while true do end", 500) }},
		{name: "many modules of tables", want: tooMuchToLoad, files: func() files {
			return files{}.copies("lib/m@.lua", "local all = {} for i = 1, 2000 do local t = {} t.a = 1 all[i] = t end return all", 500)
		}},
		{name: "many modules of text", want: tooMuchToLoad, files: func() files {
			return files{}.copies("lib/m@.lua", `local all = {} for i = 1, 100 do all[i] = ("x"):rep(65000) end return all`, 500)
		}},
		{name: "many constants", want: tooMuchToLoad, slow: true, files: func() files {
			return files{}.copies("lib/m@.lua", "return {"+numbered("@,", 12000)+"}", 200)
		}},
		{name: "much code", want: tooMuchToLoad, slow: true, files: func() files {
			return files{}.copies("lib/m@.lua", "local a = 1 "+rep("do local function f() return a+a,{},#a end end ", 1300), 200)
		}},
		{name: "many files that do not compile", want: "too many local variables", slow: true, files: func() files {
			return files{}.copies("lib/m@.lua", "local _ = {"+numbered("@,", 11000)+"} "+rep("local a ", 300), 200)
		}},
		{name: "Lua and TOML at once", want: tooMuchToLoad, slow: true, files: func() files {
			return files{}.copies("abilities/a@.lua", "local all = {} for i = 1, 2000 do local t = {} t.a = 1 all[i] = t end return osr.ability { on = { hit = function() print(all) end } }", 17).
				copies("monsters/m@.toml", goblin+numbered("params.p@ = ["+rep("1,", 900)+"]\n", 200), 100)
		}},
		{name: "code and TOML at once", want: tooMuchToLoad, slow: true, files: func() files {
			return files{}.copies("abilities/a@.lua", "local a = 1 return osr.ability { on = { hit = function() "+rep("do local function f() return a+a,{},#a end end ", 1300)+" end } }", 9).
				copies("monsters/m@.toml", goblin+numbered("params.p@ = ["+rep("1,", 900)+"]\n", 200), 100)
		}},
		{name: "an entry of shared branches", want: tooLong, files: only("rules/r.lua", "local t = {} for _ = 1, 28 do t = { t, t } end return osr.rule { params = { a = t } }")},
	})
}
