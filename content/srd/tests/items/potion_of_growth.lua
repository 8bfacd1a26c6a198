local orders = osr.import("orders")

osr.test("potion_of_growth: makes the drinker large", function(t)
  local ann = t:character()
  orders.drink(t, ann, "potion_of_growth")
  t:expect(ann, { size = "large" })
end)
