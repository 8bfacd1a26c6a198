local grounds = osr.import("grounds")

---@param t Test
---@param terrain string
---@param weapon string
---@return Creature
local function wade(t, terrain, weapon)
  local ann = grounds.enter(t, grounds.crossing(terrain), { class = "fighter", equipped = weapon })
  grounds.step(t)
  return ann
end

for _, case in ipairs {
  { "water", rule = true, attack = -1, damage = -1 }, { "water", rule = false, attack = 0, damage = 0 },
  { "deep_water", rule = true, attack = -2, damage = -2 }, { "deep_water", rule = false, attack = -2, damage = 0 },
  { "underwater", rule = true, attack = -2, damage = -2 }, { "underwater", rule = false, attack = -2, damage = -2 },
} do
  osr.test("fighting_in_water: the penalties in " .. case[1] .. ", with the rule " .. (case.rule and "on" or "off"), function(t)
    t:rules { fighting_in_water = case.rule }
    local ann, shark = wade(t, case[1], "sword"), t:monster("bull_shark", { hp = 20 })
    t:dice { attack = { 19, 1 }, damage = 6 }
    t:round { source = ann, target = shark }
    t:expect_event("attack_rolled", { attacker_id = ann, modifier = case.attack })
    t:expect_event("attack_rolled", { attacker_id = shark, modifier = 0 })
    t:expect(shark.hp, 14 - case.damage)
  end)
end

for terrain, works in pairs { deep_water = true, underwater = false } do
  osr.test("fighting_in_water: a bow " .. (works and "works" or "does not work") .. " in " .. terrain, function(t)
    local ann, shark = wade(t, terrain, "short_bow"), t:monster("bull_shark", { distance = 40 })
    t:expect(t:round { source = ann, target = shark }, { accepted = works })
  end)
end
