local grounds = osr.import("grounds")

osr.test("fly: crosses a chasm at 360', and ferries the rest in a turn", function(t)
  local mage, ann = grounds.enter(t, grounds.crossing("chasm", 2), { spells = "fly" }, {})
  t:expect(grounds.step(t), { reason = "There is no floor there." })
  t:send("cast_spell", { source = mage, spell = "fly", target = mage })
  t:expect(mage.movement, 360)
  local turns = (mage:effect("aloft").remaining + 1) / 60
  t:expect(turns >= 11 and turns <= 16, true)
  for _ = 1, 3 do grounds.step(t) end
  t:expect(game, { area = "1", round = 60 })
  t:expect(ann:is("aloft"), false)
end)

osr.test("fly: sets off no floor trap", function(t)
  local level = grounds.crossing("water")
  level.areas = { ["1"] = { trap = { fall = 10 } } }
  local mage = grounds.enter(t, level, { spells = "fly" })
  t:send("cast_spell", { source = mage, spell = "fly", target = mage })
  grounds.step(t)
  grounds.step(t)
  t:expect_event("detection_rolled", { kind = "trap_spring" }, 0)
  mage:cure("aloft")
  grounds.step(t, "west")
  grounds.step(t)
  t:expect_event("detection_rolled", { kind = "trap_spring" }, 1)
end)

osr.test("fly: is out of reach under a high ceiling, until it strikes", function(t)
  local mage = grounds.enter(t, grounds.crossing { tags = "high_ceiling" }, { spells = "fly" })
  grounds.step(t)
  t:send("cast_spell", { source = mage, spell = "fly", target = mage })
  local ogre = t:monster("ogre", { hp = 30 })
  t:round()
  t:expect_event("attack_rolled", { attacker_id = ogre }, 0)
  t:round { source = mage, target = ogre }
  t:expect_event("attack_rolled", { attacker_id = ogre }, 1)
end)
