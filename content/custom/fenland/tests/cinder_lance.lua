local scenes = osr.import("scenes")

osr.test("cinder lance deals 1d4 fire per caster level", function(t)
  local mab = scenes.mage(t, "cinder_lance")
  local foe = scenes.dummy(t, 60)
  t:dice { save = 1 }
  t:round { source = mab, spell = "cinder_lance", target = foe }
  local dealt = t:events("damage_dealt", { target_id = foe })[1]
  t:expect(#dealt.rolls, 5)
  t:expect(dealt.keys, { "magic", "fire" })
  t:expect(foe, { hp = 40 - dealt.amount })
end)

osr.test("a save against spells halves cinder lance, rounding down", function(t)
  local mab = scenes.mage(t, "cinder_lance")
  local foe = scenes.dummy(t)
  t:dice { save = 20, damage = 13 }
  t:round { source = mab, spell = "cinder_lance", target = foe }
  t:expect_event("saving_throw_rolled", { category = "spells" })
  t:expect(foe, { hp = 34 })
end)

osr.test("cinder lance reaches 60 feet", function(t)
  local mab = scenes.mage(t, "cinder_lance")
  t:expect(t:round { source = mab, spell = "cinder_lance", target = scenes.dummy(t, 70) }, { code = "magic.cast.out_of_range" })
end)
