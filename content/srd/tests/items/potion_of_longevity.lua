local orders = osr.import("orders")

osr.test("potion_of_longevity: takes off ten years", function(t)
  local ann = t:character()
  orders.drink(t, ann, "potion_of_longevity")
  t:expect(ann, { age = -10 })
end)
