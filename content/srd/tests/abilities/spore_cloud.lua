osr.test("spore_cloud: a touch may burst it, and those who fail die in 6 rounds", function(t)
  local ann, bo = t:character { hp = 20 }, t:character { hp = 20 }
  local mould = t:monster("yellow_mould", { hp = 9 })
  t:dice { spore_cloud = { 51, 50 }, save = { 1, 20 } }
  mould:damage(1, { type = "fire" })
  t:expect(ann.hp, 20)
  t:round { source = ann, target = mould }
  for _ = 1, 4 do t:round() end
  t:expect(ann.alive, true)
  t:round()
  t:expect({ ann.alive, bo.alive }, { false, true })
end)
