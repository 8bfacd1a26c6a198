osr.test("thief: a thief's stab in the back is at +4, for double damage", function(t)
  local wren = t:character { class = "thief", level = 5, equipped = "dagger", hp = 30 }
  local ogre = t:monster("ogre", { hp = 40, distance = 30 })
  ogre:attach("entangled")
  t:dice { skill = { 1, 1 } }
  t:round { source = wren, action = "hide" }
  t:dice { attack = 12, damage = 3 }
  t:round { source = wren, target = ogre, move = "close", back_stab = true }
  t:expect_event("attack_rolled", { attacker_id = wren, modifier = 4 })
  t:expect(ogre.hp, 34)
end)
