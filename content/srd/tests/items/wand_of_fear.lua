local scenes = osr.import("scenes")

osr.test("wand_of_fear: a wand of fear sends a foe running", function(t)
  local mab, wand, ogre = scenes.face_ogre(t, "wand_of_fear")
  t:dice { save = 1 }
  t:round { source = mab, item = wand, target = ogre }
  t:expect_event("condition_gained", { target_id = ogre, condition = "afraid" })
  t:expect_event("effect_attached", { kind = "wand_of_fear", expires_round = 30 })
end)
