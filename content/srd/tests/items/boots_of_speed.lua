local grounds = osr.import("grounds")

osr.test("boots_of_speed: give 240' for 12 hours on the move, and then need a day's rest", function(t)
  local mage = grounds.enter(t, grounds.crossing { tags = "earth" }, { equipped = "boots_of_speed" })
  for turn = 1, 72 do
    t:expect(mage.movement, 240)
    grounds.step(t, turn % 2 == 1 and "east" or "west")
    game:pass_time("1 turn")
  end
  t:send("rest", { kind = "night" })
  t:expect({ mage.movement, mage:is("exhausted") }, { 120, true })
  t:send("rest", { kind = "day" })
  t:expect({ mage.movement, mage:is("exhausted") }, { 240, false })
end)
