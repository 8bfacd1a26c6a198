---A magic-user with a device, facing an ogre of 40 hit points.
---@param t Test
---@param id string
---@return Creature, Item, Creature
local function face_ogre(t, id)
  local mab = t:character { class = "magic_user", hp = 50, carried = id }
  return mab, assert(mab:has(id)), t:monster("ogre", { hp = 40, distance = 50 })
end

for _, id in ipairs { "wand_of_cold", "wand_of_fire_balls" } do
  for save, share in pairs { [1] = 1, [20] = 0.5 } do
    osr.test(id .. ": deals 6d6 for a charge, on a save of " .. save, function(t)
      local mab, wand, ogre = face_ogre(t, id)
      local charges = wand.charges
      t:dice { save = save }
      t:round { source = mab, item = wand, target = ogre }
      local rolls, total = t:events("damage_dealt", { target_id = ogre })[1].rolls, 0
      for _, die in ipairs(rolls) do total = total + die end
      t:expect(#rolls, 6)
      t:expect(ogre, { hp = 40 - math.floor(total * share) })
      t:expect_event("saving_throw_rolled", { category = "wands" })
      t:expect(wand, { charges = charges - 1 })
    end)
  end
end

osr.test("wand_of_paralysation: a wand of paralysation holds for 6 turns", function(t)
  local mab, wand, ogre = face_ogre(t, "wand_of_paralysation")
  t:dice { save = 1 }
  t:round { source = mab, item = wand, target = ogre }
  t:expect_event("condition_gained", { target_id = ogre, condition = "paralysed" })
  t:expect_event("effect_attached", { kind = "wand_of_paralysation", expires_round = 360 })
end)

osr.test("wand_of_fear: a wand of fear sends a foe running", function(t)
  local mab, wand, ogre = face_ogre(t, "wand_of_fear")
  t:dice { save = 1 }
  t:round { source = mab, item = wand, target = ogre }
  t:expect_event("condition_gained", { target_id = ogre, condition = "afraid" })
  t:expect_event("effect_attached", { kind = "wand_of_fear", expires_round = 30 })
end)

osr.test("staff_of_striking: a staff of striking deals 2d6 on a hit", function(t)
  local bo = t:character { class = "cleric", hp = 50, carried = "staff_of_striking" }
  local staff, ogre = assert(bo:has("staff_of_striking")), t:monster("ogre", { hp = 40 })
  local charges = staff.charges
  t:dice { attack = { 19, 1, 2, 1 }, damage = 11 }
  t:round { source = bo, item = staff, target = ogre }
  t:expect(staff, { charges = charges - 1 })
  t:round { source = bo, item = staff, target = ogre }
  t:expect(ogre, { hp = 29 })
end)

osr.test("staff_of_healing: a staff of healing mends each person once a day", function(t)
  local bo = t:character { class = "cleric", hp = 1, max_hp = 20, carried = "staff_of_healing" }
  local use = { source = bo, item = bo:has("staff_of_healing") }
  t:enter()
  t:dice { heal = 4 }
  t:send("use_item", use)
  t:expect(bo, { hp = 6 })
  t:expect(t:send("use_item", use), { code = "items.use.no_effect" })
end)

for _, case in ipairs { { distance = 50, roll = 9, fled = 1 }, { distance = 50, roll = 8, fled = 0 }, { distance = 10, fled = 0 } } do
  osr.test("drums_of_panic: at " .. case.distance .. " feet, with a roll of " .. tostring(case.roll), function(t)
    local ann = t:character { hp = 50, carried = "drums_of_panic" }
    local ogre = t:monster("ogre", { distance = case.distance })
    t:dice { drums_of_panic = case.roll }
    t:round { source = ann, item = ann:has("drums_of_panic") }
    t:expect_event("condition_gained", { target_id = ogre, condition = "afraid" }, case.fled)
  end)
end

for _, id in ipairs { "staff_of_power", "staff_of_wizardry" } do
  osr.test(id .. ": fire, lightning and cold deal 8d6 for a charge each", function(t)
    local mab, staff, ogre = face_ogre(t, id)
    local charges = staff.charges
    ogre:gain { max_hp = 200 }
    ogre:attach("entangled")
    for i, power in ipairs { "fire_ball", "lightning_bolt", "cold" } do
      t:round { source = mab, item = staff, spell_mode = power, target = ogre }
      t:expect(#t:events("damage_dealt", { target_id = ogre })[i].rolls, 8)
    end
    t:expect(staff, { charges = charges - 3 })
  end)

  osr.test(id .. ": strikes for 2d6, and lifts a foe", function(t)
    local mab = t:character { class = "magic_user", hp = 50, carried = id }
    local orc = t:monster("orc", { hp = 30 })
    t:dice { attack = 19, damage = 9, save = 1 }
    t:round { source = mab, item = mab:has(id), spell_mode = "strike", target = orc }
    t:expect(orc, { hp = 21 })
    t:round { source = mab, item = mab:has(id), spell_mode = "telekinesis", target = orc }
    t:expect_event("effect_attached", { target_ref = orc })
  end)
end

osr.test("staff_of_wizardry: paralyses, conjures, and whirls for 3 rounds", function(t)
  local mab = t:character { class = "magic_user", hp = 50, equipped = "staff_of_wizardry" }
  local staff, ogre = mab:has("staff_of_wizardry"), t:monster("ogre", { hp = 90, distance = 30 })
  t:dice { save = 1 }
  t:round { source = mab, item = staff, spell_mode = "paralysis", target = ogre }
  t:expect(ogre, { able = false })
  t:round { source = mab, item = staff, spell_mode = "whirlwind", target = ogre }
  for _ = 1, 3 do t:round() end
  t:expect_event("damage_dealt", { target_id = ogre }, 3)
  t:round { source = mab, item = staff, spell_mode = "elemental" }
  t:expect(game:find { only = "elemental" }, { { hd = 8, side = "party" } })
end)

osr.test("staff_of_wizardry: snapped, it deals 8 a charge to all near", function(t)
  local mab = t:character { class = "magic_user", hp = 300, carried = "staff_of_wizardry" }
  local staff, ogre = assert(mab:has("staff_of_wizardry")), t:monster("ogre", { hp = 300, distance = 30 })
  local left = 300 - 8 * staff.charges
  ogre:attach("entangled")
  t:round { source = mab, item = staff, spell_mode = "snap" }
  t:expect({ mab.hp, ogre.hp, #mab.items }, { left, left, 0 })
end)

for _, slain in ipairs { false, true } do
  osr.test("staff_of_snakes: pins a foe, and " .. (slain and "is lost if slain" or "comes back"), function(t)
    local bo = t:character { class = "cleric", hp = 50, equipped = "staff_of_snakes" }
    local orc = t:monster("orc", { hp = 30 })
    t:dice { attack = 19, damage = 2, save = 1 }
    t:answer(true)
    bo:attack(orc)
    t:expect(orc, { hp = 27, able = false })
    local snake = game:find { side = "party", only = "snake" }[1]
    t:expect(snake, { ac = 5, hp = 20 })
    t:expect(t:round { source = bo, target = orc }, { code = "rule.refused" })
    if slain then snake:kill() else assert(orc:effect("coiled")):release() end
    t:round()
    t:expect({ orc.able, bo:has("staff_of_snakes") ~= nil }, { true, not slain })
  end)
end

osr.test("staff_of_withering: ages a foe ten years a blow, to death", function(t)
  local bo = t:character { class = "cleric", hp = 90, carried = "staff_of_withering" }
  local orc = t:monster("orc")
  orc:gain { age = 30 }
  orc:attach("paralysed")
  t:round { source = bo, item = bo:has("staff_of_withering"), target = orc }
  t:expect(orc, { age = 40, alive = true })
  t:round { source = bo, item = bo:has("staff_of_withering"), target = orc }
  t:expect_event("monster_defeated", { monster_id = orc })
end)

osr.test("wand_of_negation: stops a wand for one round, whoever acts first", function(t)
  local mab = t:character { class = "magic_user", hp = 50, carried = "wand_of_cold" }
  local nix = t:character { class = "magic_user", hp = 50, carried = "wand_of_negation" }
  local ogre = t:monster("ogre", { hp = 90, distance = 50 })
  local blast = { source = mab, item = mab:has("wand"), target = ogre }
  t:round { blast, { source = nix, item = nix:has("wand"), target = mab } }
  t:expect(ogre, { hp = 90 })
  t:round(blast)
  t:expect(ogre.hp < 90, true)
end)

osr.test("rod_of_cancellation: makes one item plain", function(t)
  local ann = t:character { equipped = "sword_plus_2", carried = { "rod_of_cancellation", "ring_of_protection" } }
  local rod = ann:has("rod")
  t:enter()
  t:send("use_item", { source = ann, item = rod, mode = "touch", args = { item = ann:has("sword") } })
  t:expect(ann.wielded, { { id = "sword", bonus = 0 } })
  t:expect(t:send("use_item", { source = ann, item = rod, mode = "touch", args = { item = ann:has("ring") } }), { code = "items.device.inert" })
end)

osr.test("rod_of_cancellation: needs a hit on AC 9 in battle", function(t)
  local ann = t:character { hp = 50, carried = "rod_of_cancellation" }
  local orc = t:monster("orc")
  orc:receive("ring_of_protection")
  t:dice { attack = { 9, 1, 10 } }
  for _, id in ipairs { "ring_of_protection", "drained_relic" } do
    t:round { source = ann, item = ann:has("rod"), target = orc }
    t:expect(orc:has(id), { id = id })
  end
end)

osr.test("mirror_of_life_trapping: holds a foe until it is broken", function(t)
  local ann = t:character { hp = 50, carried = "mirror_of_life_trapping" }
  local mirror, orc = ann:has("mirror_of_life_trapping"), t:monster("orc")
  t:dice { save = 1 }
  t:round { source = ann, item = mirror, target = orc }
  t:expect({ orc.away, game.mode }, { true, "exploring" })
  t:send("use_item", { source = ann, item = mirror, mode = "smash" })
  t:expect({ orc.away, #ann.items }, { false, 0 })
end)

osr.test("bag_of_holding: 10,000 coins weigh 600", function(t)
  local ann = t:character { gp = 10001, carried = "bag_of_holding" }
  local bag = ann:has("bag_of_holding")
  t:send("give_items", { source = ann, recipient = bag, coins = { gp = 10000 } })
  t:expect(ann, { load = 601, gp = 1 })
  t:expect(t:send("give_items", { source = ann, recipient = bag, coins = { gp = 1 } }), { code = "items.container.no_room" })
  t:send("give_items", { character = bag, recipient = ann, coins = { gp = 9900 } })
  t:expect(ann, { load = 10001, gp = 9901 })
end)

osr.test("bag_of_devouring: eats what is left in it", function(t)
  local ann = t:character { carried = { "bag_of_devouring", "sword", "mace" } }
  local bag = ann:has("bag_of_devouring")
  t:expect(bag, { name = "Small sack" })
  t:send("give_items", { source = ann, recipient = bag, item_ids = { "sword", "mace" } })
  game:pass_time("6 turns")
  t:send("give_items", { character = bag, recipient = ann, item_ids = { "sword" } })
  game:pass_time("6 turns")
  t:expect(t:send("give_items", { character = bag, recipient = ann, item_ids = { "mace" } }), { code = "exploration.item.not_carried" })
  t:expect(ann, { items = { "bag_of_devouring", "sword" } })
end)
