-- What monsters do besides striking the nearest foe.

for _, id in ipairs { "ape_white", "cloud_giant", "fire_giant", "frost_giant", "stone_giant", "cyclops" } do
  osr.test(id .. " throws rocks from afar", function(t)
    local ann = t:character { hp = 60 }
    local thrower = t:monster(id, { distance = 30 })
    t:dice { attack = 19, damage = 5 }
    t:round()
    t:expect(ann, { hp = 55 })
    t:expect(thrower:distance(ann), 30)
  end)
end

for heads = 5, 12 do
  osr.test("a hydra of " .. heads .. " heads loses one for each 8 hit points", function(t)
    t:character { hp = 200 }
    t:monster("hydra_" .. heads):damage(23)
    t:round()
    t:expect_event("attack_rolled", {}, heads - 2)
  end)
end

for _, id in ipairs { "flame_salamander", "frost_salamander" } do
  osr.test(id .. " hurts all within 20 feet", function(t)
    local ann = t:character { hp = 60 }
    local salamander = t:monster(id, { distance = 20 })
    salamander:attach("entangled")
    t:dice { damage = 5 }
    t:round()
    t:expect(ann, { hp = 55 })
  end)
end

osr.test("a troll mends all but its burns", function(t)
  t:character { hp = 500 }
  local troll = t:monster("troll", { hp = 30 })
  troll:damage(6)
  troll:damage(4, { type = "fire" })
  for _ = 1, 8 do t:round() end
  t:expect(troll, { hp = 26 })
end)

for _, id in ipairs { "elephant", "mastodon", "normal_rhinoceros", "woolly_rhinoceros", "stegosaurus", "titanothere", "triceratops" } do
  osr.test(id .. " tramples 3 rounds in 4", function(t)
    local ann = t:character { hp = 200 }
    t:monster(id)
    t:dice { trampling = { 3, 4 }, attack = 19, damage = 9 }
    t:round()
    t:expect(ann, { hp = 191 })
    t:round()
    t:expect(t:events("attack_rolled", { attack_name = "trample" }), { { modifier = 4 } })
  end)
end
