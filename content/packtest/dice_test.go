package packtest_test

import "testing"

func TestTheRulesLookInsideEveryFormOfDice(t *testing.T) {
	mustPass(t, loadPack(t, map[string]string{
		"monsters/imp.toml":    "hd = 1\nac = 9\nattacks = \"bite (1D6 + 1d4 + 1)\"",
		"treasures/purse.toml": `lines = ["1d6 x 1,000 gp, 2d4kh1 gems"]`,
		"items/ward.toml":      "magic = \"ring\"\nmodify.resistance = 1",
		"rules/best.lua":       `return osr.rule { enabled = false, before = { damage = function(_, roll) roll:maximise() end } }`,
		"tests/dice.lua": `
local function blow(t, dice, carried)
  local who = t:character { hp = 500, max_hp = 500, equipped = carried }
  t:dice { damage = dice.fixed }
  who:apply { damage = { dice = dice.rolled, type = "fire" } }
  return t:events("damage_dealt")[1]
end

osr.test("resistance counts only the dice that are kept", function(t)
  local dealt = blow(t, { rolled = "5d6kh2+20" }, { "ward" })
  local rolls = { unpack(dealt.rolls) }
  table.sort(rolls)
  t:expect(dealt.amount, rolls[4] + rolls[5] + 20 - 2)
end)

osr.test("a fixed roll is the dice before what is added and multiplied", function(t)
  t:expect(blow(t, { rolled = "1d6x10+5", fixed = 3 }).amount, 35)
end)

osr.test("fixed healing is multiplied too", function(t)
  local who = t:character { hp = 1, max_hp = 100 }
  t:dice { heal = 3 }
  who:apply { heal = "1d6x10" }
  t:expect(who.hp, 31)
end)

osr.test("a maximised roll is the best without explosions", function(t)
  t:rules { best = true }
  t:expect(blow(t, { rolled = "4d6kh3+1d8!-1d4" }).amount, 18 + 8 - 1)
end)`,
	}), "my_pack")
}

func TestEveryKindOfRowIsToldUnlessAScriptReadsIt(t *testing.T) {
	mustPass(t, loadPack(t, map[string]string{
		"tables.toml": `
gossip.rows.1 = "The well is dry."
outer.rows.1 = { roll_table = "gossip" }
fine.rows.1 = { result = "{target} is fined.", lose = { gp = 1 } }
both.rows.1 = { result = "for the script", message = "A bell rings." }`,
		"tests/rows.lua": `
local function told(t)
  local lines = {}
  for i, line in ipairs(t:events("narrated")) do lines[i] = line.text end
  return table.concat(lines, "|")
end

osr.test("the key tells each row", function(t)
  local who = t:character { name = "Ada" }
  for _, id in ipairs { "gossip", "outer", "fine", "both" } do who:apply { roll_table = id } end
  t:expect(told(t), "The well is dry.|The well is dry.|Ada is fined.|A bell rings.")
end)

osr.test("a script receives the result, from a nested table too", function(t)
  t:expect(game:roll_table("outer", t:character()), "The well is dry.")
  t:expect(told(t), "")
end)`,
	}), "my_pack")
}
