local grounds = osr.import("grounds")

for elemental, feet in pairs { earth_elemental_lesser = 20, fire_elemental_intermediate = 5 } do
  osr.test("terrain_limit: 10 feet of water leave " .. elemental .. " at " .. feet, function(t)
    local ann = grounds.enter(t, grounds.crossing("water"))
    grounds.step(t)
    local beast = t:monster(elemental, { distance = 20 })
    t:round()
    t:expect(beast:distance(ann), feet)
  end)
end

osr.test("terrain_limit: a water elemental strays 60 feet, and does not give chase", function(t)
  local ann = t:character()
  local elemental = t:monster("water_elemental_lesser", { distance = 100 })
  for _ = 1, 5 do t:round() end
  t:expect(elemental:distance(ann), 40)
  ann:attach { set = { movement = 30 } }
  t:round { source = ann, action = "move", move = "retreat" }
  t:expect(game.mode, "exploring")
end)
