local grounds = osr.import("grounds")

osr.test("cliff: a cliff needs a rope, and a slip is a fall", function(t)
  local mage = grounds.enter(t, grounds.crossing { abilities = { cliff = { height = 40 } } })
  t:expect(grounds.step(t), { accepted = false })
  mage:receive("rope")
  t:dice { skill = 20, damage = 7 }
  grounds.step(t)
  t:expect(mage.hp, 53)
end)
