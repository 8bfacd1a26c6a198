local grounds = osr.import("grounds")
local orders = osr.import("orders")

osr.test("transmute_rock_to_mud/cast, transmute_rock_to_mud/reverse/cast: cuts movement to a tenth for 3d6 days, and hardens again", function(t)
  local mage = grounds.enter(t, grounds.crossing { tags = "slope" }, { spells = "transmute_rock_to_mud" })
  t:dice { transmute_rock_to_mud = 5 }
  orders.cast_east(t, mage, "transmute_rock_to_mud")
  t:expect({ mage.movement, game.effects[1].remaining }, { 12, 5 * 8640 - 1 })
  mage:cast("transmute_rock_to_mud", { reversed = true, targets = game.cell })
  t:expect(mage.movement, 120)
end)

osr.test("transmute_rock_to_mud/cast: mires a foe, and not the party", function(t)
  local mage = grounds.enter(t, grounds.crossing("mud"), { spells = "transmute_rock_to_mud" })
  local ogre = t:monster("ogre", { distance = 60 })
  t:round { source = mage, spell = "transmute_rock_to_mud", target = ogre }
  t:expect({ ogre.position, mage.movement }, { 57, 120 })
end)
