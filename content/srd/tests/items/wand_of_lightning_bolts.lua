local scenes = osr.import("scenes")

osr.test("wand_of_lightning_bolts: deals 6d6 for a charge, and with room does not come back", function(t)
  local mage, ogre = scenes.meet_an_ogre(t, 6)
  local wand = mage:receive("wand_of_lightning_bolts")
  local charges = wand.charges
  t:dice { save = 20, damage = 12 }
  t:round { source = mage, item = wand, target = ogre }
  t:expect_event("saving_throw_rolled", { category = "wands" })
  t:expect_event("damage_dealt", { target_id = ogre, amount = 6 })
  t:expect({ mage.hp, wand.charges }, { 60, charges - 1 })
end)
