local scenes = osr.import("scenes")

for _, weapon in ipairs { "spear", "pole_arm" } do
  osr.test(weapon .. ": one who stands to meet a charge doubles the next blow, and only that", function(t)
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
