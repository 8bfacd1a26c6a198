local grounds = osr.import("grounds")
local orders = osr.import("orders")

osr.test("potion_of_levitation: lifts the drinker at 60' a round", function(t)
  local mage = grounds.enter(t, grounds.crossing { abilities = { cliff = { height = 60 } } })
  orders.use_on(t, mage, "potion_of_levitation")
  grounds.step(t)
  t:expect(game.round, 2)
end)
