local grounds = osr.import("grounds")

osr.test("water_breathing: saves an armoured swimmer from drowning, at no better speed", function(t)
  local mage, ann, bo = grounds.enter(t, grounds.crossing("deep_water"), { spells = "water_breathing" }, { equipped = "plate_mail" }, { equipped = "leather" })
  t:expect(grounds.step(t), { accepted = false })
  t:send("cast_spell", { source = mage, spell = "water_breathing", target = ann })
  local rate = ann.movement
  t:dice { deep_water = 10 }
  grounds.step(t)
  t:expect({ mage.alive, ann.alive, bo.alive, ann.movement }, { true, true, false, rate / 2 })
  t:expect(ann:effect("breathes_water").remaining, 8639)
end)
