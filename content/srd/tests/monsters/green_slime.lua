local crypt = osr.import("crypt")

osr.test("green_slime: eats through plate in 6 rounds, and then takes its victim", function(t)
  local ann = t:character { equipped = "plate_mail" }
  t:character { hp = 60 }
  local slime = t:monster("green_slime")
  crypt.strike(t, slime, ann, { slimed = 2 })
  for _ = 1, 6 do t:round() end
  t:expect(#ann.items, 0)
  for _ = 1, 7 do t:round() end
  t:expect(ann.alive, true)
  t:round()
  t:expect({ ann.death.permanent, #game:find { only = "green_slime" } }, { true, 2 })
end)

osr.test("green_slime: only fire gets it off, and burns both", function(t)
  local ann = t:character { hp = 20 }
  local slime = t:monster("green_slime", { hp = 7 })
  crypt.strike(t, slime, ann)
  slime:damage(20, { type = "cold" })
  slime:damage(6, { type = "fire" })
  t:expect({ ann.hp, slime.hp }, { 17, 4 })
  ann:damage(8, { type = "fire" })
  t:expect({ ann.hp, ann:is("slimed") }, { 13, false })
end)
