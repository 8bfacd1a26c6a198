local scenes = osr.import("scenes")

osr.test("wand_of_paralysation: a wand of paralysation holds for 6 turns", function(t)
  local mab, wand, ogre = scenes.face_ogre(t, "wand_of_paralysation")
  t:dice { save = 1 }
  t:round { source = mab, item = wand, target = ogre }
  t:expect_event("condition_gained", { target_id = ogre, condition = "paralysed" })
  t:expect_event("effect_attached", { kind = "wand_of_paralysation", expires_round = 360 })
end)
