osr.test("breath_poison: a sea dragon's spit kills those who fail to save", function(t)
  local ann, bo = t:character { hp = 200 }, t:character { hp = 200 }
  t:monster("sea_dragon", { distance = 100 })
  t:dice { save = { 1, 20 } }
  t:round()
  t:expect({ ann, bo }, { { alive = false }, { hp = 200 } })
end)
