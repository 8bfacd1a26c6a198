local swords = osr.import("swords")

osr.test("sword_power_extra_damage: quadruples a blow", function(t)
  local ann = swords.wield(t, { powers = { "extra_damage" } })
  local ogre = t:monster("ogre", { hp = 40 })
  t:round { source = ann, action = "sword_power_extra_damage" }
  t:dice { attack = 19, damage = 2 }
  ann:attack(ogre)
  t:expect(ogre, { hp = 28 })
end)
