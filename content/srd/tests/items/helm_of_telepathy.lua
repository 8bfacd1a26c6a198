local manor = osr.import("manor")

osr.test("helm_of_telepathy: reads a mind within 90', and talks with it", function(t)
  local _, use = manor.bearing(t, "helm_of_telepathy")
  local ogre = t:monster("ogre", { distance = 90 })
  t:dice { reaction = 12 }
  use("speak")
  t:expect(game.stance, "friendly")
  use("read", { creature = ogre })
  manor.told(t, "Ogre, 90' away: its mind is well disposed.")
end)
