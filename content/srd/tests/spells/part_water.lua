local grounds = osr.import("grounds")
local orders = osr.import("orders")

osr.test("part_water: dries 12 cells, which flood when it is dismissed", function(t)
  local mage = grounds.enter(t, grounds.crossing("very_deep_water", 13), { spells = "part_water" })
  orders.cast_east(t, mage, "part_water")
  for _ = 1, 12 do grounds.step(t) end
  t:expect({ mage.movement, game.cell:step("east"):is("water") }, { 120, true })
  t:send("take_action", { source = mage, action = "part_water.dismiss" })
  t:expect({ mage.movement, game:at("deep_water") }, { 60, true })
end)
