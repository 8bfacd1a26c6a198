//go:build linux

package hostile

import "testing"

// mapLoops are loops, as in a dungeon they can be, with here for the party's cell.
var mapLoops = map[string][2]string{
	"near":             {``, `here:near(600)`},
	"near features":    {``, `here:near(600, "treasure")`},
	"reach":            {``, `here:reach(600)`},
	"reach past walls": {`for _ = 1, 300 do here:edge("east"):attach { passage = "open" } end`, `here:reach(100)`},
	"cell fields":      {``, `local _ = here.x + here.y, here.solid, here.features, here.traps`},
	"cell effects":     {`for _ = 1, 300 do here:attach {} end`, `here:is("x") local _ = here:edge("east").kind`},
	"drop":             {``, `here:drop("sword_plus_1")`},
	"hide":             {``, `here:hide("a")`},
	"receive":          {``, `who:receive("sword_plus_1"):attach {}`},
	"lift":             {`local held = here:drop("sword_plus_1") for _ = 1, 300 do here:drop("sword_plus_1") end`, `here:drop(held)`},
	"items in state":   {`local t = {} for i = 1, 200 do t[i] = here:drop("sword_plus_1") end rule.state.a = t`, `local _ = rule.state.a`},
	"effects in state": {`local t = {} for i = 1, 300 do t[i] = who:attach {} end rule.state.a = t`, `local _ = rule.state.a`},
	"become":           {`local held = who:receive("sword")`, `held:become("sword_plus_1")`},
	"reveal":           {`local s = ("x"):rep(1900)`, `game:reveal { kind = "k", text = s .. i }`},
	"leave":            {``, `who:leave() game:recall(who)`},
	"guards":           {``, `game:spawn { monster = "goblin", side = "party" }[1]:leave()`},
	"variants":         {``, `game:spawn { monster = "red_dragon", side = "party", with = { xp = i + game.round } }[1]:remove()`},
	"shedding":         {``, `who:receive("iron_spikes", 10000) who:receive("dagger", 10000) who:shed(1e9)`},
	"shedding nothing": {`for _ = 1, 300 do who:receive("sword_plus_1") end`, `who:shed(0)`},
	"parley":           {`if not game.stance then game:spawn { monster = "normal_human", count = 100 } end`, `who:parley()`},
	"moving":           {``, `game:move(here:step("east") or here) game:move(here)`},
}

// hall is an adventure of 60 by 60 cells, with many features.
func hall() string {
	return "[levels.1]\nwandering = 0\nmap = '''\n+\n @" + rep("   .", 59) + "\n" + rep("\n ."+rep("   .", 59)+"\n", 58) + "\n x\n'''\n" +
		numbered("features.f@ = { description = \"x\", at = \"x\" }\n", 900)
}

func TestLoopsOnTheMapAreStopped(t *testing.T) {
	var attacks []attack
	for name, loop := range sorted(mapLoops) {
		pack := func(hooks int, rounds string) func() files {
			return func() files {
				all := ruleOf("", "rest = {"+rep("hook,", hooks)+"}, ping = {"+rep("hook,", hooks)+"}",
					"local here = it.cell "+loop[0]+" for i = 1, "+rounds+" do "+loop[1]+" end")
				all["adventures/lair.toml"] = hall()
				return all.copies("rules/more@.lua", all["rules/r.lua"], hooks/125)
			}
		}
		attacks = append(attacks,
			attack{name: name, files: pack(1, "1e9"), play: "dwell", want: anyLimit},
			attack{name: name + " in many hooks", files: pack(1000, "20"), play: "dwell", want: anyLimit, slow: true})
	}
	survive(t, attacks)
}

func TestWhatPilesUpOnTheMapIsBounded(t *testing.T) {
	const tooMuch = "would take more than 32 MB"
	dwelling := func(name, body, want string) attack {
		return script(name, "local here = it.cell "+body, want).with("adventures/lair.toml", hall()).playing("dwell")
	}
	heavy := `local t = {} for i = 1, 20 do t[i] = "a" end `
	ability := "on.kill = [" + rep("{ heal = 1 },", 50) + "]"
	survive(t, []attack{
		dwelling("a far look", `here:near(610)`, "at most 600 feet"),
		dwelling("a large stack", `here:drop("torch", 10001)`, "from 1 to 10000"),
		dwelling("corpses", `if here.corpses[100] then for _ = 1, 20 do here:clear_corpse(1) end while true do local _ = here.corpses end end
			if not game.stance then for _, foe in ipairs(game:spawn { monster = "m", count = 100 }) do foe:kill() end end`, tooLong).
			with("monsters/m.toml", "extends = \"normal_human\"\nabilities.reaction_modifier.always = 20").playing("after"),
		dwelling("gems", `here:hide("gems")`, "more than 50000 things").with("treasures/gems.toml", "lines = ["+rep(`"1000 gems",`, 10)+"]"),
		dwelling("state on the floor", `local t = {} for i = 1, 5000 do t[i] = 1 end here:drop("sword_plus_1").state.a = t`, tooMuch).slowly(),
		dwelling("heavy effects", heavy+`who:attach { kind = "k" .. game.round, abilities = t }`, tooMuch).with("abilities/a.toml", ability),
		dwelling("heavy variants", heavy+`game:spawn { monster = "goblin", side = "party", with = { xp = game.round, abilities = t } }[1]:leave()`, tooMuch).
			with("abilities/a.toml", ability),
		{name: "findings", want: "more than 1000 things are sensed", files: func() files {
			return ruleOf("", "sense = { hook, hook }", `if game.round == 0 then return end rule.state.a = rule.state.a + 1 for i = 1, 600 do game:reveal { kind = "k", text = rule.state.a .. ":" .. i } end`)
		}},
		{name: "an effect in itself", want: "borrows from itself|nested more than", files: only("effects/e.toml", "on.start = { effect = { extends = \"e\" } }")},
		{name: "much borrowing", want: "more than 200 effects", files: func() files {
			return files{"effects/e.toml": "modify.ac = 1", "rules/r.toml": "on.rest = [" + rep(`{ effect = "e" },`, 201) + "]"}
		}},
		{name: "many variants", want: tooMuchToLoad, files: func() files {
			return files{"monsters/base.toml": goblin + numbered("params.p@ = ["+rep("1,", 900)+"]\n", 20),
				"rules/r.toml": "on.rest = [" + numbered(`{ spawn = { monster = "base", with.xp = @ } },`, 1000) + "]"}
		}},
	})
}
