local grounds = osr.import("grounds")
local orders = osr.import("orders")

osr.test("potion_of_flying: crosses a chasm at 360'", function(t)
  local mage = grounds.enter(t, grounds.crossing("chasm"))
  orders.use_on(t, mage, "potion_of_flying")
  grounds.step(t)
  t:expect({ game:at("chasm"), mage.movement }, { true, 360 })
end)
