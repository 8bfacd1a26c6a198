for foe, bonus in pairs { ghoul = 0, cockatrice = 2 } do
  osr.test("displacer_cloak: adds " .. bonus .. " to the save against a " .. foe, function(t)
    local ann = t:character { hp = 50, equipped = "displacer_cloak" }
    t:dice { attack = 20, save = 20 }
    t:monster(foe):attack(ann)
    t:expect_event("saving_throw_rolled", { modifier = bonus })
  end)
end

osr.test("displacer_cloak: adds 2 to the save against a gaze", function(t)
  t:character { hp = 50, equipped = "displacer_cloak" }
  t:monster("medusa")
  t:dice { attack = 1, save = 20 }
  t:round()
  t:expect_event("saving_throw_rolled", { category = "paralysis", modifier = 2 })
end)

osr.test("displacer_cloak: a displacer cloak spoils blows and helps against spells", function(t)
  local ann = t:character { hp = 50, equipped = "displacer_cloak" }
  t:monster("ogre"):attack(ann)
  t:expect_event("attack_rolled", { modifier = -2 })
  t:dice { save = { 14, 11 } }
  t:expect({ ann:save("spells"), ann:save("death") }, { true, false })
end)
