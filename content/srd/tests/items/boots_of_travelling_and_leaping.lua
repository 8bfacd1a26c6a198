local grounds = osr.import("grounds")

osr.test("boots_of_travelling_and_leaping: never tire, and jump three cells", function(t)
  local mage, ann = grounds.enter(t, grounds.crossing("chasm", 3), { equipped = "boots_of_travelling_and_leaping" }, {})
  game:pass_time("7 turns")
  t:expect({ mage:is("fatigue"), ann:is("fatigue") }, { false, true })
  ann:kill()
  for _ = 1, 4 do grounds.step(t) end
  t:expect({ game.area, mage.hp }, { "1", 60 })
end)

osr.test("boots_of_travelling_and_leaping: do not jump four cells", function(t)
  grounds.enter(t, grounds.crossing("chasm", 4), { equipped = "boots_of_travelling_and_leaping" })
  t:expect(grounds.step(t), { reason = "There is no floor there." })
end)
