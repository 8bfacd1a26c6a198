osr.test("sword_plus_1_energy_drain: a sword of energy drain takes a Hit Die when its wielder wills", function(t)
  local ann = t:character { equipped = "sword_plus_1_energy_drain" }
  local sword, ogre = assert(ann:has("sword")), t:monster("ogre", { hp = 30 })
  local drains = sword.drains
  for _, wills in ipairs { false, true } do
    t:dice { attack = 19, damage = 1 }
    t:answer(wills)
    ann:attack(ogre)
  end
  t:expect(ogre, { hd = 3 })
  t:expect(sword, { drains = drains - 1 })
end)
