local manor = osr.import("manor")

osr.test("potion_of_treasure_finding: points to the richest hoard not behind lead", function(t)
  local seer, use = manor.bearing(t, "potion_of_treasure_finding")
  use()
  t:send("take_action", { source = seer, action = "potion_of_treasure_finding" })
  t:expect(t:events("revealed"), { { kind = "treasure", bearing = "east", distance_feet = 80 } })
end)
