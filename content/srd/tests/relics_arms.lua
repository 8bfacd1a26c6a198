---Strikes once, and checks what the weapon added to both rolls.
---@param t Test
---@param who Creature
---@param foe Creature
---@param bonus integer
local function expect_bonus(t, who, foe, bonus)
  local hp = foe.hp
  t:dice { attack = 20, damage = 4 }
  who:attack(foe)
  local attacks = t:events("attack_rolled")
  t:expect(attacks[#attacks], { modifier = bonus })
  t:expect(foe, { hp = hp - 4 - bonus })
end

for id, bonus in pairs {
  axe_plus_1 = 1, axe_plus_2 = 2, dagger_plus_1 = 1, mace_plus_1 = 1, mace_plus_2 = 2, mace_plus_3 = 3,
  spear_plus_1 = 1, spear_plus_2 = 2, spear_plus_3 = 3, war_hammer_plus_1 = 1, war_hammer_plus_2 = 2,
  sword_plus_1 = 1, sword_plus_2 = 2, sword_plus_3 = 3, sword_minus_1_cursed = -1, sword_minus_2_cursed = -2,
} do
  osr.test(id .. ": adds its bonus, and is magical", function(t)
    expect_bonus(t, t:character { equipped = id }, t:monster("gargoyle", { hp = 30 }), bonus) -- only magic harms it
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
      expect_bonus(t, t:character { equipped = id }, t:monster(foe, { hp = 30 }), bonus)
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

for id, ac in pairs { shield_plus_1 = 7, shield_plus_2 = 6, shield_plus_3 = 5, cursed_shield_minus_2 = 10 } do
  osr.test(id .. ": gives AC " .. ac, function(t)
    local ann = t:character { hp = 50, equipped = id }
    t:monster("ogre"):attack(ann)
    t:expect_event("attack_rolled", { defender_ac = ac })
  end)
end

for id, bonus in pairs { armour_plus_1 = 1, armour_plus_2 = 2, armour_plus_3 = 3, cursed_armour_minus_1 = -1, cursed_armour_minus_2 = -2 } do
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

osr.test("sword_plus_1_light: a sword of light glows at a word, and stops at another", function(t)
  local ann = t:character { equipped = "sword_plus_1_light" }
  t:enter()
  for _, lit in ipairs { true, false } do
    t:send("use_item", { source = ann, item = ann:has("sword") })
    t:expect(game, { lit = lit })
  end
end)

for foe, bonus in pairs { ogre = 1, troll = 2, giant_roc = 2, zombie = 3, treant = 3 } do
  osr.test("sword_plus_1_flaming: is +" .. bonus .. " against " .. foe, function(t)
    local ann = t:character { equipped = "sword_plus_1_flaming" }
    t:enter()
    t:send("use_item", { source = ann, item = ann:has("sword") })
    t:expect(game, { lit = true })
    local monster = t:monster(foe, { hp = 30 })
    expect_bonus(t, ann, monster, bonus)
    if foe == "troll" then t:expect(monster, { scars = 6 }) end
  end)
end

osr.test("sword_plus_1_energy_drain: a sword of energy drain takes a Hit Die when its wielder wills", function(t)
  local ann = t:character { equipped = "sword_plus_1_energy_drain" }
  local sword, ogre = assert(ann:has("sword")), t:monster("ogre", { hp = 30 })
  local drains = sword.drains
  for _, wills in ipairs { false, true } do
    t:dice { attack = 19, damage = 1 }
    t:answer(wills)
    ann:attack(ogre)
  end
  t:expect(ogre, { hd = 3 })
  t:expect(sword, { drains = drains - 1 })
end)

osr.test("armour_plus_1, shield_plus_1: weigh half as much as plain ones", function(t)
  t:rules { encumbrance = "detailed" }
  local ann = t:character { equipped = { "armour_plus_1", "shield_plus_1" } }
  t:expect(ann, { load = (ann.armour.weight + ann.shield.weight) / 2 })
end)

for id, bonus in pairs { arrows_plus_1 = 1, arrows_plus_2 = 2, crossbow_bolts_plus_1 = 1, crossbow_bolts_plus_2 = 2 } do
  osr.test(id .. ": each shot spends one, and has its bonus", function(t)
    local ann = t:character { hp = 50, equipped = { string.find(id, "arrows") and "long_bow" or "crossbow", id } }
    local gargoyle, count = t:monster("gargoyle", { hp = 30, distance = 120 }), assert(ann:has(id)).quantity
    gargoyle:attach("entangled")
    t:dice { attack = 19, damage = 3 }
    t:round { source = ann, target = gargoyle }
    t:expect_event("attack_rolled", { modifier = bonus })
    t:expect(gargoyle, { hp = 27 - bonus })
    t:expect(ann:has(id) and ann:has(id).quantity or 0, count - 1)
  end)
end

osr.test("arrows_plus_1: a loss takes one from the stack, and a gain joins a stack", function(t)
  local ann = t:character { carried = { "arrows_plus_1", "torch" } }
  local count = assert(ann:has("arrows_plus_1")).quantity
  ann:lose { item = "arrows_plus_1" }
  ann:gain { item = "torch" }
  t:expect(ann.items, { { quantity = count - 1 }, { quantity = 7 } })
end)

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

osr.test("war_hammer_plus_3_dwarven_thrower: only a dwarf throws it, and keeps it", function(t)
  local id = "war_hammer_plus_3_dwarven_thrower"
  local dwarf, ann = t:character { class = "dwarf", equipped = id }, t:character { equipped = id }
  local ogre = t:monster("ogre", { hp = 30, distance = 60 })
  ogre:attach("entangled")
  t:expect(t:round { source = ann, target = ogre, weapon = ann:has(id) }, { code = "rule.refused" })
  t:dice { attack = 19, damage = 3 }
  t:round { source = dwarf, target = ogre }
  t:expect(ogre, { hp = 24 })
  t:expect(dwarf:has(id), { equipped = true })
end)

osr.test("sword_plus_1_flaming: while it blazes it lights a torch, with no tinder", function(t)
  local ann = t:character { equipped = "sword_plus_1_flaming", carried = "torch" }
  t:enter()
  t:expect(t:send("light_source", { source = ann, item = "torch" }), { code = "exploration.light.no_flame" })
  t:send("use_item", { source = ann, item = ann:has("sword_plus_1_flaming") })
  t:send("light_source", { source = ann, item = "torch" })
  t:expect_event("exploration.light.lit", { source = "torch" })
end)

for class, bonus in pairs { fighter = 1, magic_user = 2, cleric = 2 } do
  osr.test("sword_plus_1_plus_2_vs_spell_users: +" .. bonus .. " against a rival " .. class, function(t)
    local ann = t:character { equipped = "sword_plus_1_plus_2_vs_spell_users" }
    t:enter()
    t:dice { surprise = { 6, 6 }, reaction = 9 }
    local rival = game:spawn { class = class, level = 3, distance = 5 }[1]
    t:dice { attack = 10 }
    ann:attack(rival)
    t:expect_event("attack_rolled", { attacker_id = ann, total = 10 + bonus }, 1)
  end)
end
