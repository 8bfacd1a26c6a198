local scenes = osr.import("scenes")

---@param t Test
---@return Creature, Creature
local function find_sleeper(t)
  local ann = t:character { hp = 200, equipped = "sword" }
  t:enter()
  t:dice { asleep_when_met = 40, size_variant = 100, spellcasting = 100 }
  return ann, scenes.wander(t, "black_dragon")[1]
end

osr.test("asleep_when_met: the party has one free round at +2", function(t)
  local ann, dragon = find_sleeper(t)
  t:expect(game.stance, "indifferent")
  dragon:move(200)
  t:dice { attack = 2 }
  t:round { source = ann, target = dragon }
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = 2 })
  t:expect(ann, { hp = 200 })
  t:round()
  t:expect(ann.hp < 200, true)
end)

osr.test("asleep_when_met: the party can slip away", function(t)
  find_sleeper(t)
  t:send("evade")
  t:expect(game.mode, "exploring")
end)

osr.test("asleep_when_met: speech wakes it", function(t)
  local ann, dragon = find_sleeper(t)
  t:expect(dragon.able, false)
  t:dice { reaction = 12 }
  t:send("parley", { source = ann })
  t:expect(dragon.able, true)
end)
