local scenes = osr.import("scenes")

osr.test("lightning_bolt: folds back on the party from a near wall", function(t)
  local mage, ogre = scenes.meet_an_ogre(t, 1)
  t:dice { save = { 1, 20 }, damage = { 10, 10 } }
  t:round { source = mage, spell = "lightning_bolt", target = ogre }
  t:expect_event("damage_dealt", { target_id = ogre, amount = 10 })
  t:expect(mage.hp, 55)
end)
