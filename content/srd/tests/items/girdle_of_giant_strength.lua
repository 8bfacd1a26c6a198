osr.test("girdle_of_giant_strength: doubles a blow of the bare hands", function(t)
  local ann, ogre = t:character { hp = 90, equipped = "girdle_of_giant_strength" }, t:monster("ogre", { hp = 20 })
  t:dice { attack = 19, damage = 2 }
  t:round { source = ann, target = ogre }
  t:expect(ogre, { hp = 16 })
end)

osr.test("girdle_of_giant_strength: a girdle of giant strength fights as a hill giant", function(t)
  t:rules { variable_weapon_damage = true }
  local ann = t:character { equipped = { "sword", "girdle_of_giant_strength" } }
  local ogre = t:monster("ogre", { hp = 20 })
  t:dice { attack = 7, damage = 5 }
  ann:attack(ogre)
  t:expect(ogre, { hp = 10 })
end)
