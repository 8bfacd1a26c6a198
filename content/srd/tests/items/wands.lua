local scenes = osr.import("scenes")

for _, id in ipairs { "wand_of_cold", "wand_of_fire_balls", "wand_of_lightning_bolts" } do
  for save, share in pairs { [1] = 1, [20] = 0.5 } do
    osr.test(id .. ": deals 6d6 for a charge, on a save of " .. save, function(t)
      local mab, wand, ogre = scenes.face_ogre(t, id)
      local charges = wand.charges
      t:dice { save = save }
      t:round { source = mab, item = wand, target = ogre }
      local rolls, total = t:events("damage_dealt", { target_id = ogre })[1].rolls, 0
      for _, die in ipairs(rolls) do total = total + die end
      t:expect(#rolls, 6)
      t:expect(ogre, { hp = 40 - math.floor(total * share) })
      t:expect_event("saving_throw_rolled", { category = "wands" })
      t:expect(wand, { charges = charges - 1 })
    end)
  end
end
