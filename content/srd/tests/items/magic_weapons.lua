local observe = osr.import("observe")

for id, bonus in pairs {
  axe_plus_1 = 1, axe_plus_2 = 2, dagger_plus_1 = 1, mace_plus_1 = 1, mace_plus_2 = 2, mace_plus_3 = 3,
  spear_plus_1 = 1, spear_plus_2 = 2, spear_plus_3 = 3, war_hammer_plus_1 = 1, war_hammer_plus_2 = 2,
  sword_plus_1 = 1, sword_plus_2 = 2, sword_plus_3 = 3, sword_minus_1_cursed = -1, sword_minus_2_cursed = -2,
} do
  osr.test(id .. ": adds its bonus, and is magical", function(t)
    observe.expect_bonus(t, t:character { equipped = id }, t:monster("gargoyle", { hp = 30 }), bonus) -- only magic harms it
  end)
end

for id, bonuses in pairs {
  dagger_plus_2_plus_3_vs_orcs_goblins_and_kobolds = { ogre = 2, orc = 3 },
  sword_plus_1_plus_2_vs_lycanthropes = { ogre = 1, werewolf = 2 },
  sword_plus_1_plus_2_vs_spell_users = { ogre = 1, medium = 2 },
  sword_plus_1_plus_3_vs_dragons = { ogre = 1, red_dragon = 3 },
  sword_plus_1_plus_3_vs_enchanted_creatures = { ogre = 1, gargoyle = 3 },
  sword_plus_1_plus_3_vs_regenerating_creatures = { ogre = 1, troll = 3 },
  sword_plus_1_plus_3_vs_undead = { ogre = 1, zombie = 3 },
} do
  for foe, bonus in pairs(bonuses) do
    osr.test(id .. ": is +" .. bonus .. " against " .. foe, function(t)
      observe.expect_bonus(t, t:character { equipped = id }, t:monster(foe, { hp = 30 }), bonus)
    end)
  end
end

for _, id in ipairs { "bow_plus_1", "sling_plus_1" } do
  osr.test(id .. ": adds its bonus to a shot", function(t)
    local ann = t:character { hp = 50, equipped = id, carried = { "arrows", "sling_stones" } }
    local ogre = t:monster("ogre", { hp = 30, distance = 75 })
    t:dice { attack = 19, damage = 3 }
    t:round { source = ann, target = ogre }
    t:expect(ogre, { hp = 26 })
  end)
end

for _, id in ipairs { "sword_minus_1_cursed", "sword_minus_2_cursed" } do
  osr.test(id .. ": once used, it is the only melee weapon", function(t)
    local ann = t:character { hp = 90, equipped = { "mace", id } }
    local ogre = t:monster("ogre", { hp = 60 })
    t:round { source = ann, target = ogre, weapon = ann:has(id) }
    t:expect(t:round { source = ann, target = ogre, weapon = "mace" }, { code = "items.curse.stuck" })
    ann:cure("curse")
    t:expect(t:round { source = ann, target = ogre, weapon = "mace" }, { accepted = true })
  end)
end
