local scenes = osr.import("scenes")

osr.test("war_hammer_plus_3_dwarven_thrower: comes back to the hand", function(t)
  local gimble = t:character { class = "dwarf", equipped = "war_hammer_plus_3_dwarven_thrower" }
  local ogre = scenes.butt(t, 40)
  for _ = 1, 2 do t:round { source = gimble, target = ogre } end
  t:expect_event("attack_rolled", {}, 2)
end)

osr.test("war_hammer_plus_3_dwarven_thrower: only a dwarf throws it, and keeps it", function(t)
  local id = "war_hammer_plus_3_dwarven_thrower"
  local dwarf, ann = t:character { class = "dwarf", equipped = id }, t:character { equipped = id }
  local ogre = t:monster("ogre", { hp = 30, distance = 60 })
  ogre:attach("entangled")
  t:expect(t:round { source = ann, target = ogre, weapon = ann:has(id) }, { code = "rule.refused" })
  t:dice { attack = 19, damage = 3 }
  t:round { source = dwarf, target = ogre }
  t:expect(ogre, { hp = 24 })
  t:expect(dwarf:has(id), { equipped = true })
end)
