osr.test("gauntlets_of_ogre_power: 1,400 coins do not slow the wearer", function(t)
  t:rules { encumbrance = "detailed" }
  t:expect(t:character { gp = 1400, equipped = "gauntlets_of_ogre_power" }, { movement = 120 })
end)

osr.test("gauntlets_of_ogre_power: gauntlets of ogre power give STR 18", function(t)
  t:expect(t:character { str = 6, equipped = "gauntlets_of_ogre_power" }, { str = 18 })
end)
