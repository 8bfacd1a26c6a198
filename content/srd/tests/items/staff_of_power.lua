local scenes = osr.import("scenes")

for _, id in ipairs { "staff_of_power", "staff_of_wizardry" } do
  osr.test(id .. ": fire, lightning and cold deal 8d6 for a charge each", function(t)
    local mab, staff, ogre = scenes.face_ogre(t, id)
    local charges = staff.charges
    ogre:gain { max_hp = 200 }
    ogre:attach("entangled")
    for i, power in ipairs { "fire_ball", "lightning_bolt", "cold" } do
      t:round { source = mab, item = staff, spell_mode = power, target = ogre }
      t:expect(#t:events("damage_dealt", { target_id = ogre })[i].rolls, 8)
    end
    t:expect(staff, { charges = charges - 3 })
  end)

  osr.test(id .. ": strikes for 2d6, and lifts a foe", function(t)
    local mab = t:character { class = "magic_user", hp = 50, carried = id }
    local orc = t:monster("orc", { hp = 30 })
    t:dice { attack = 19, damage = 9, save = 1 }
    t:round { source = mab, item = mab:has(id), spell_mode = "strike", target = orc }
    t:expect(orc, { hp = 21 })
    t:round { source = mab, item = mab:has(id), spell_mode = "telekinesis", target = orc }
    t:expect_event("effect_attached", { target_ref = orc })
  end)
end
