local scenes = osr.import("scenes")

osr.test("a failed save leaves a creature brittle for 6 rounds", function(t)
  local mab = scenes.mage(t, "glass_bones")
  local foe = scenes.dummy(t, 30)
  t:dice { save = 1 }
  t:round { source = mab, spell = "glass_bones", target = foe }
  for _ = 2, 6 do
    t:expect(foe:is("brittle"), true)
    t:round()
  end
  t:expect(foe:is("brittle"), false)
end)

osr.test("a save avoids glass bones", function(t)
  local mab = scenes.mage(t, "glass_bones")
  local foe = scenes.dummy(t)
  t:dice { save = 20 }
  t:round { source = mab, spell = "glass_bones", target = foe }
  t:expect(foe:is("brittle"), false)
end)

osr.test("the brittle take double from blunt weapons, and not from blades", function(t)
  local ann = t:character { equipped = { "mace", "sword" } }
  local foe = scenes.dummy(t)
  foe:attach("brittle")
  t:dice { attack = { 19, 19 }, damage = { 3, 3 } }
  ann:attack(foe, { with = ann:has("mace") })
  t:expect(foe, { hp = 34 })
  ann:attack(foe, { with = ann:has("sword") })
  t:expect(foe, { hp = 31 })
end)

osr.test("sonic damage is doubled after the save has halved it", function(t)
  local foe = scenes.dummy(t)
  foe:attach("brittle")
  t:dice { save = 20 }
  foe:apply { save = { against = "breath", passed = "half" }, damage = { dice = 7, type = "sonic" } }
  t:expect(foe, { hp = 34 })
end)

osr.test("a monster can be immune to brittle and to sonic", function(t)
  local mab = scenes.mage(t, "glass_bones")
  local jelly = t:monster("peat_jelly", { hp = 9 })
  t:round { source = mab, spell = "glass_bones", target = jelly }
  jelly:damage(5, { type = "sonic" })
  t:expect(jelly, { hp = 9, effects = {} })
end)

osr.test("glass bones reaches 30 feet", function(t)
  local mab = scenes.mage(t, "glass_bones")
  t:expect(t:round { source = mab, spell = "glass_bones", target = scenes.dummy(t, 40) }, { code = "magic.cast.out_of_range" })
end)
