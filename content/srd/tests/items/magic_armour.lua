for id, ac in pairs { shield_plus_1 = 7, shield_plus_2 = 6, shield_plus_3 = 5, cursed_shield_minus_2 = 10 } do
  osr.test(id .. ": gives AC " .. ac, function(t)
    local ann = t:character { hp = 50, equipped = id }
    t:monster("ogre"):attack(ann)
    t:expect_event("attack_rolled", { defender_ac = ac })
  end)
end

for id, bonus in pairs {
  armour_plus_1 = 1, armour_plus_2 = 2, armour_plus_3 = 3, cursed_armour_minus_1 = -1, cursed_armour_minus_2 = -2,
} do
  osr.test(id .. ": changes the AC of its kind of armour", function(t)
    local ann = t:character { hp = 50, equipped = id }
    local plain = ann.armour:is("plate_mail") and 3 or ann.armour:is("chainmail") and 5 or 7
    t:monster("ogre"):attack(ann)
    t:expect_event("attack_rolled", { defender_ac = plain - bonus })
  end)
end

for id, equipped in pairs { cursed_armour_ac_9 = { "cursed_armour_ac_9" }, cursed_shield_ac_9 = { "plate_mail", "cursed_shield_ac_9" } } do
  osr.test(id .. ": guards no better than a shirt", function(t)
    local ann = t:character { hp = 50, equipped = equipped }
    t:monster("ogre"):attack(ann)
    t:expect_event("attack_rolled", { defender_ac = 9 })
    t:expect(ann:has(id), { stuck = true })
  end)
end

osr.test("armour_plus_1, shield_plus_1: weigh half as much as plain ones", function(t)
  t:rules { encumbrance = "detailed" }
  local ann = t:character { equipped = { "armour_plus_1", "shield_plus_1" } }
  t:expect(ann, { load = (ann.armour.weight + ann.shield.weight) / 2 })
end)
