local scenes = osr.import("scenes")

for _, ending in ipairs { "fights", "dies" } do
  osr.test("shape_change: a gold dragon is disguised until it " .. ending, function(t)
    t:character { hp = 500 }
    t:enter()
    t:dice { shape_change = 50, asleep_when_met = 100, reaction = 9 }
    local dragon = scenes.wander(t, "gold_dragon")[1]
    t:expect(t:shows("dragon"), false)
    if ending == "fights" then t:round() else dragon:kill() end
    t:expect(dragon.name, "Gold Dragon")
  end)
end
