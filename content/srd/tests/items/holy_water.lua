osr.test("holy_water: clings for a second round", function(t)
  local ann = t:character { hp = 50, carried = "holy_water" }
  local zombie = t:monster("zombie", { hp = 30, distance = 40 })
  zombie:attach("entangled")
  t:dice { attack = 20, damage = { 4, 3 } }
  t:round { source = ann, item = "holy_water", target = zombie }
  t:round()
  t:expect(zombie.hp, 23)
end)
