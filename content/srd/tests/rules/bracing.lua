local scenes = osr.import("scenes")

for _, weapon in ipairs { "spear", "pole_arm" } do
  osr.test("brace: with a " .. weapon .. ", one who stands to meet a charge doubles the next blow, and only that", function(t)
    local ann, rhino = scenes.charged(t, weapon)
    t:round()
    rhino:attach { prevents = "attacking" }
    t:dice { attack = { 19, 19 }, damage = { 4, 4 } }
    t:round { source = ann, target = rhino }
    t:expect(rhino, { hp = 52 })
    t:round { source = ann, target = rhino }
    t:expect(rhino, { hp = 48 })
  end)
end

osr.test("brace: a sword cannot be set against a charge", function(t)
  local ann, rhino = scenes.charged(t, "sword")
  t:round()
  t:dice { attack = 19, damage = 4 }
  t:round { source = ann, target = rhino }
  t:expect(rhino, { hp = 56 })
end)

osr.test("brace: a spear does nothing more to a foe that walks up", function(t)
  local ann, ogre = t:character { hp = 90, equipped = "spear" }, t:monster("ogre", { hp = 60, distance = 30 })
  t:round()
  t:dice { attack = 19, damage = 4 }
  t:round { source = ann, target = ogre }
  t:expect(ogre, { hp = 56 })
end)
