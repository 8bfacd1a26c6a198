for _, id in ipairs { "ape_white", "cloud_giant", "fire_giant", "frost_giant", "stone_giant", "cyclops" } do
  osr.test("ranged_attack: " .. id .. " throws rocks from afar", function(t)
    local ann = t:character { hp = 60 }
    local thrower = t:monster(id, { distance = 30 })
    t:dice { attack = 19, damage = 5 }
    t:round()
    t:expect(ann, { hp = 55 })
    t:expect(thrower:distance(ann), 30)
  end)
end

osr.test("ranged_attack: a giant in range throws a boulder, and does not close", function(t)
  local hero = t:character { hp = 100 }
  local giant = t:monster("stone_giant", { distance = 290 })
  t:dice { attack = 20, damage = 18 }
  t:round()
  t:expect({ hero.hp, giant.position }, { 82, 290 })
end)

osr.test("ranged_attack: a manticore has four volleys, and grows two spikes a day", function(t)
  t:character { hp = 900 }
  local manticore = t:monster("manticore", { distance = 170 })
  for _ = 1, 5 do t:round() end
  t:expect_event("attack_rolled", { attack_name = "tail spike" }, 24)
  t:expect(manticore.position < 170, true)
  game:pass_time("1 day")
  t:round()
  t:expect_event("attack_rolled", { attack_name = "tail spike" }, 26)
end)
