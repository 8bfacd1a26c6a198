local lairs = osr.import("lairs")

osr.test("lance: a charge is doubled against a foe who cannot be missed", function(t)
  lairs.build(t, { tags = "open_sky" })
  local knight = t:character { gp = 250, equipped = "lance" }
  t:send("purchase_equipment", { source = knight, item = "war_horse" })
  t:send("take_action", { source = game:find { only = "war_horse" }[1], action = "rideable.ride", target = knight })
  lairs.walk_in(t)
  local ogre = t:monster("ogre", { hp = 50, distance = 85 })
  ogre:attach("paralysed")
  t:round { source = knight, target = ogre, move = "close" }
  t:dice { damage = 5 }
  t:round { source = knight, target = ogre, move = "close" }
  t:expect(ogre, { hp = 40 })
end)

osr.test("lance, couched: is not doubled on foot, however fast", function(t)
  local ann = t:character { equipped = "lance" }
  ann:cast("haste", { targets = ann })
  local ogre = t:monster("ogre", { hp = 50, distance = 75 })
  ogre:attach { prevents = "attacking" }
  t:dice { attack = { 19, 1 }, damage = 5 }
  t:round { source = ann, target = ogre, move = "close" }
  t:expect(ogre, { hp = 45 })
end)
