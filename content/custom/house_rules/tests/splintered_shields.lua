---@param t Test
---@return Creature
local function shield_bearer(t)
  t:rules { splintered_shields = true }
  return t:character { hp = 8, equipped = { "chainmail", "shield" } }
end

osr.test("a splintered shield stops one blow, and the next meets the worse AC", function(t)
  local ann = shield_bearer(t)
  t:monster("goblin", { count = 2 })
  t:dice { attack = { 19, 2 }, damage = 6 }
  t:answer(true)
  t:round()
  t:expect_event("question_answered", { prompt = "Lose your shield to stop 6 damage?" }, 1)
  t:expect(ann, { hp = 8, ac = 5, shield = false })
  t:expect(ann:has("shield"), false)
  t:expect(t:events("attack_rolled"), { { defender_ac = 4 }, { defender_ac = 5 } })
end)

osr.test("a player who says no keeps the shield and takes the blow", function(t)
  local ann = shield_bearer(t)
  t:dice { attack = 19, damage = 6 }
  t:answer(false)
  t:monster("goblin"):attack(ann)
  t:expect(ann, { hp = 2, shield = "shield" })
end)

osr.test("nobody is asked about damage that is not a melee hit", function(t)
  local ann = shield_bearer(t)
  ann:damage(3)
  t:expect(ann, { hp = 5, shield = "shield" })
end)

osr.test("nobody is asked without a shield", function(t)
  t:rules { splintered_shields = true }
  local bo = t:character { hp = 8 }
  t:dice { attack = 19, damage = 6 }
  t:monster("goblin"):attack(bo)
  t:expect(bo, { hp = 2 })
end)
