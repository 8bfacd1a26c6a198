osr.test("staff_of_wizardry: paralyses, conjures, and whirls for 3 rounds", function(t)
  local mab = t:character { class = "magic_user", hp = 50, equipped = "staff_of_wizardry" }
  local staff, ogre = mab:has("staff_of_wizardry"), t:monster("ogre", { hp = 90, distance = 30 })
  t:dice { save = 1 }
  t:round { source = mab, item = staff, spell_mode = "paralysis", target = ogre }
  t:expect(ogre, { able = false })
  t:round { source = mab, item = staff, spell_mode = "whirlwind", target = ogre }
  for _ = 1, 3 do t:round() end
  t:expect_event("damage_dealt", { target_id = ogre }, 3)
  t:round { source = mab, item = staff, spell_mode = "elemental" }
  t:expect(game:find { only = "elemental" }, { { hd = 8, side = "party" } })
end)

osr.test("staff_of_wizardry: snapped, it deals 8 a charge to all near", function(t)
  local mab = t:character { class = "magic_user", hp = 300, carried = "staff_of_wizardry" }
  local staff, ogre = assert(mab:has("staff_of_wizardry")), t:monster("ogre", { hp = 300, distance = 30 })
  local left = 300 - 8 * staff.charges
  ogre:attach("entangled")
  t:round { source = mab, item = staff, spell_mode = "snap" }
  t:expect({ mab.hp, ogre.hp, #mab.items }, { left, left, 0 })
end)
