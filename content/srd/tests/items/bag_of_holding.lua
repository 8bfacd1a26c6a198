osr.test("bag_of_holding: 10,000 coins weigh 600", function(t)
  local ann = t:character { gp = 10001, carried = "bag_of_holding" }
  local bag = ann:has("bag_of_holding")
  t:send("give_items", { source = ann, recipient = bag, coins = { gp = 10000 } })
  t:expect(ann, { load = 601, gp = 1 })
  t:expect(t:send("give_items", { source = ann, recipient = bag, coins = { gp = 1 } }), { code = "items.container.no_room" })
  t:send("give_items", { character = bag, recipient = ann, coins = { gp = 9900 } })
  t:expect(ann, { load = 10001, gp = 9901 })
end)
