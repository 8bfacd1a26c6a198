local grounds = osr.import("grounds")

for _, case in ipairs {
  { "air_elemental_lesser", "aloft", true }, { "air_elemental_lesser", "on foot", false },
  { "earth_elemental_lesser", "aloft", false }, { "earth_elemental_lesser", "on foot", true },
  { "water_elemental_lesser", "in water", true }, { "water_elemental_lesser", "on foot", false },
  { "fire_elemental_lesser", "cold", true }, { "fire_elemental_lesser", "on foot", false },
} do
  local elemental, state, extra = tostring(case[1]), case[2], case[3]
  osr.test("bonus_damage: " .. elemental .. " against one who is " .. state, function(t)
    local ann = grounds.enter(t, grounds.crossing("water"))
    if state == "in water" then grounds.step(t) end
    if state == "aloft" then ann:attach("aloft") end
    if state == "cold" then ann:attach { tags = "cold_creature" } end
    t:dice { attack = 20, damage = 3, bonus_damage = extra and 5 or nil }
    t:monster(elemental):attack(ann)
    t:expect(ann.hp, extra and 52 or 57)
  end)
end

osr.test("bonus_damage: a bronze golem's fist burns", function(t)
  local ann = t:character { hp = 60 }
  t:dice { attack = 20, damage = { 10, 4 } }
  t:monster("bronze_golem"):attack(ann)
  t:expect(ann.hp, 46)
end)
