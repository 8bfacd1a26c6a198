local scenes = osr.import("scenes")

osr.test("spear: is set, and not thrown, if the charge comes home first", function(t)
  local ann, rhino = scenes.charged(t, "spear")
  t:dice { initiative = { 1, 6 }, attack = 19, damage = 4 }
  t:round { source = ann, target = rhino }
  t:expect({ rhino.hp, #ann.wielded }, { 52, 1 })
end)

osr.test("spear: is not doubled for one who ran to meet the charge, nor is a sword", function(t)
  local ann, bo = t:character { hp = 90, equipped = "spear" }, t:character { hp = 90, equipped = "sword" }
  local rhino = t:monster("normal_rhinoceros", { hp = 60, distance = 110 })
  rhino:attach { set = { attacks = 0 } }
  t:round { { source = ann, target = rhino, move = "close" }, { source = bo, target = rhino, move = "close" } }
  t:dice { attack = { 19, 19 }, damage = { 4, 4 } }
  t:round { { source = ann, target = rhino }, { source = bo, target = rhino } }
  t:expect(rhino, { hp = 52 })
end)
