local orders = osr.import("orders")

osr.test("overland_trait: the referee is told when a camel is bought, or a merchant met", function(t)
  orders.buy(t, t:character { gp = 100 }, "camel")
  t:expect(string.find(t:events("note_recorded")[1].text, "Camel: ") ~= nil, true)
  t:monster("merchant", { count = 3 })
  t:expect_event("note_recorded", { text = "Merchant: Each has two wagons, drawn by horses, mules or camels." }, 1)
end)
