---Takes a character 2 hit points past 0.
---@param t Test
---@param die integer
---@return Creature
local function felled(t, die)
  t:rules { dismemberment = true }
  local ann = t:character { hp = 4 }
  t:dice { dismemberment = die }
  ann:damage(6)
  return ann
end

osr.test("on 4 or less a character lies at 0 hp, and wakes after a turn with 1", function(t)
  local ann = felled(t, 2)
  t:expect(ann, { alive = true, able = false, hp = 0, dex = 10 })
  t:send("advance_time", { n = 59, unit = "round" })
  t:expect(ann, { able = false, hp = 0 })
  t:send("advance_time", { n = 1, unit = "round" })
  t:expect(ann, { able = true, hp = 1 })
  t:expect_event("death", {}, 0)
end)

for _, die in ipairs { 3, 5 } do
  osr.test("on " .. die + 2 .. " a point of DEX is lost for good", function(t)
    local ann = felled(t, die)
    t:expect(ann, { able = false, hp = 0 })
    t:send("advance_time", { n = 1, unit = "day" })
    t:expect(ann, { able = true, hp = 1, dex = 9 })
    t:expect_event("death", {}, 0)
  end)
end

osr.test("waking is not healing, so a disease does not stop it", function(t)
  local ann = felled(t, 1)
  ann:attach("diseased")
  t:send("advance_time", { n = 1, unit = "turn" })
  t:expect(ann, { able = true, hp = 1 })
end)

osr.test("on 8 the character dies", function(t)
  t:expect(felled(t, 6), { alive = false })
  t:expect_event("death", {}, 1)
end)

osr.test("monsters and save-or-die are unchanged", function(t)
  t:rules { dismemberment = true }
  local ann = t:character()
  local goblin = t:monster("goblin", { hp = 3 })
  goblin:damage(3)
  t:dice { save = 1 }
  ann:apply { save = "death", kill = "poison" }
  t:expect_event("death", {}, 2)
  t:expect_event("dice_rolled", {}, 0)
end)
