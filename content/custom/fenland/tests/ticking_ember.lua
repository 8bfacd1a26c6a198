local scenes = osr.import("scenes")

for delay = 1, 3 do
  osr.test("the ember bursts at the end of round " .. delay .. " after the casting", function(t)
    local mab = scenes.mage(t, "ticking_ember")
    local foe = scenes.dummy(t, 60)
    t:dice { save = 1 }
    t:round { source = mab, spell = "ticking_ember", target = foe, args = { delay = delay } }
    for _ = 1, delay do
      t:expect(foe, { hp = 40 })
      t:round()
    end
    t:expect_event("damage_dealt", { target_id = foe, keys = { "magic", "fire" } }, 1)
    t:expect(#t:events("damage_dealt")[1].rolls, 4)
  end)
end

osr.test("a delay of 4 is refused", function(t)
  local mab = scenes.mage(t, "ticking_ember")
  t:expect(t:round { source = mab, spell = "ticking_ember", target = scenes.dummy(t), args = { delay = 4 } }, { code = "rule.bad_argument" })
end)

osr.test("the ember bursts though its caster is dead, and a save halves it", function(t)
  local mab = scenes.mage(t, "ticking_ember")
  t:character()
  local foe = scenes.dummy(t)
  t:round { source = mab, spell = "ticking_ember", target = foe }
  mab:kill()
  t:dice { save = 20, damage = 15 }
  t:round()
  t:expect(foe, { hp = 33 })
end)

osr.test("dispel magic cancels the ember", function(t)
  local mab = scenes.mage(t, { "ticking_ember", "dispel_magic" })
  local foe = scenes.dummy(t, 60)
  t:round { source = mab, spell = "ticking_ember", target = foe }
  t:round { source = mab, spell = "dispel_magic", target = foe }
  t:round()
  t:expect(foe, { hp = 40 })
end)

osr.test("the ember reaches 60 feet", function(t)
  local mab = scenes.mage(t, "ticking_ember")
  t:expect(t:round { source = mab, spell = "ticking_ember", target = scenes.dummy(t, 70) }, { code = "magic.cast.out_of_range" })
end)
