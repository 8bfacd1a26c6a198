package packtest_test

import (
	"strings"
	"testing"
)

const armed = `local ann = t:character { equipped = "sword", carried = { "wand_of_cold", "torch" } }
local wand, torch = ann:has("wand_of_cold"), ann:has("torch") t:enter() `

func TestAVerbRefusesWhatItCannotUse(t *testing.T) {
	const fight = armed + `t:dice { attack = 19 } ann:attack(t:monster("ogre"))`
	for _, c := range []struct{ body, hooks, want string }{
		{armed + `wand:spend("charges", -500)`, "", "spend: amount: got -500, want 0 or more"},
		{armed + `wand:recharge("charge")`, "", `did you mean "charges"?`},
		{armed + `torch:destroy(-1)`, "", "want 0 or more"},
		{armed + `ann:gain { gp = -5 }`, "", "gain: gp: got -5"},
		{armed + `ann:take_class("thief", 0)`, "", "want 1 or more"},
		{armed + `ann:receive("potion_of_healing", 3)`, "", "made singly"},
		{armed + `game.cell:drop(torch, 2)`, "", "moves whole"},
		{armed + `ann:attack(ann, { with = "mace" })`, "", "want an item"},
		{armed + `ann:cast("shield", { args = { size = 1 } })`, "", `unknown key "size"`},
		{armed + `ann:ask("Well?", { default = "maybe" })`, "", "want true or false"},
		{armed + `game:spells("cleric", 0)`, "", "want 1 or more"},
		{armed + `game:pick { a = 1 }`, "", "want a list"},
		{armed + `game:pass_time("permanent")`, "", "at most 28 days"},
		{armed + `game.cell:disarm(1)`, "", "no number 1"},
		{armed + `game.cell:hide("B", -10)`, "", "want 0 or more"},
		{fight, `before = { attack = function(_, roll) roll:need(10, "sideways") end }`, `"sideways" is not allowed`},
		{fight, `before = { attack = function(_, roll) roll:keep(0) end }`, "at least 1, or at most -1"},
		{fight, `before = { attack = function(_, roll) roll:reroll() end }`, "reroll would do nothing in before.attack"},
		{fight, `rolled = { damage = function(_, roll) roll:pass() end }`, "pass would do nothing in rolled.damage"},
		{fight, `on = { hit = function(_, hit) hit:modify(2) end }`, "modify would do nothing in on.hit"},
		{duel + `t:round()`, `before = { act = function(_, act) act:choose { action = "hold", targt = 1 } end }`, `unknown key "targt"`},
		{fight, `on = { hit = function(_, hit) hit.target:is("ogree") end }`, `did you mean "ogre"?`},
	} {
		result := runPack(t, map[string]string{"tests/it.lua": oneTest(c.body), "rules/it.lua": rule(c.hooks)[1]}, "").Tests[0]
		if result.Passed || !strings.Contains(result.Problem.Error(), c.want) {
			t.Errorf("%s %s\ngot %v\nwant %s", c.body[len(c.body)-30:], c.hooks, result.Problem, c.want)
		}
	}
}

func TestVerbsTakeTheirEdgeCases(t *testing.T) {
	passes(t, "a recharge stops at the most that a new one has",
		armed+`wand:spend("Charges", wand.charges) t:expect(wand:recharge("charges", 500), 20) t:expect(wand.charges, 20)`)
	passes(t, "destroying none keeps all", armed+`torch:destroy(0) t:expect(torch.quantity, 6)`)
	passes(t, "a weapon may be named by its id",
		armed+`ann:receive("mace") ann:attack(t:monster("ogre"), { with = "mace" }) t:expect_event("attack_rolled", { attack_name = "Mace" })`)
	passes(t, "a direction is read in any letter case", armed+`t:expect(game.cell:edge("North"), game.cell:edge("north"))`)
}

func TestAWordThatAScriptOrTheGameMakesIsKnown(t *testing.T) {
	passes(t, "a kind that the game hands over",
		`local ann = t:character() ann:attach { kind = "other" } ann:attach { modify = { ac = 1 } } t:expect(ann.ac, 8)`,
		rule(`value = { in_force = function(me, force) me.subject:effect(force.name) end }`)...)
	passes(t, "such a kind, in an outcome",
		`local ann = t:character() ann:attach { modify = { ac = 1 } } ann:damage(1) t:expect(ann.ac, 9)`,
		rule(`on = { damage_taken = function(_, hit) hit.target:cure(hit.target.effects[1].kind) end }`)...)
	passes(t, "a kind or a tag that is yet to be attached", `t:character() game:pass_time("1 turn")`,
		rule(`on = {
			day = function() game.party[1]:attach { kind = "merry", tags = { "loud" } } end,
			turn = function() game.party[1]:is { "merry", "loud" } end,
		}`)...)
	passes(t, "a kind that is worked out", `t:character() game:pass_time("1 turn")`,
		rule(`on = {
			day = function() local mood = "merry" game.party[1]:attach { kind = mood } end,
			turn = function() game.party[1]:is { "merry", "mark_" .. game.day } end,
		}`)...)
	passes(t, "a test's own kind", `local ann = t:character() t:expect(ann:is("merry"), false) ann:attach { kind = "merry" }`)
}
