---Kills one of a group, and plays the round in which the rest take it in.
---@param t Test
---@param foe Creature
---@param rolls? integer|integer[]
local function lose_one(t, foe, rolls)
  local group = foe.group
  group[#group]:kill()
  if rolls then t:dice { morale = rolls } end
  t:round()
end

osr.test("morale: it is checked at the first death and when half are down, and then no more", function(t)
  t:character { hp = 200 }
  local band = t:monster("hobgoblin", { count = 6 })
  t:round()
  for dead, checks in ipairs { 1, 1, 2, 2, 2 } do
    lose_one(t, band, (dead == 1 or dead == 3) and 8 or nil)
    t:expect_event("morale_checked", {}, checks)
  end
  t:expect_event("monster_fled", {}, 0)
end)

osr.test("morale: on more than its score a group runs", function(t)
  t:character { hp = 200, equipped = "sword" }
  lose_one(t, t:monster("hobgoblin", { count = 6 }), 9)
  t:expect_event("monster_fled", {}, 1)
  t:expect_event("creature_surrendered", {}, 0)
end)

for _, case in ipairs {
  { "a slow and intelligent group in melee surrenders", monster = "hobgoblin", yields = 5 },
  { "one that is still far off runs", monster = "hobgoblin", distance = 100, yields = 0 },
  { "one that can outrun a member runs", monster = "hobgoblin", armour = "plate_mail", yields = 0 },
  { "beasts run", monster = "fire_beetle", yields = 0 },
} do
  osr.test("morale: with the rule surrender, " .. case[1], function(t)
    t:rules { surrender = true }
    t:character { hp = 200, equipped = case.armour }
    lose_one(t, t:monster(case.monster, { count = 6, distance = case.distance }), 12)
    t:expect_event("creature_surrendered", {}, case.yields)
    t:expect_event("monster_fled", {}, case.yields == 0 and 1 or 0)
    if case.yields > 0 then t:expect_event("battle.ended.victory") end
  end)
end
