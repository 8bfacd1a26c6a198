local scenes = osr.import("scenes")

osr.test("a rime goblin's THAC0, saves and XP follow from its Hit Dice", function(t)
  local goblin = t:monster("rime_goblin")
  t:expect(goblin, { ac = 5, hd = 2, thac0 = 18, movement = 60 })
  goblin:save("death")
  t:expect_event("saving_throw_rolled", { required = 12 })
  t:round()
  goblin:kill()
  t:expect_event("monster_defeated", { xp = 20 })
end)

osr.test("a rime goblin is immune to cold", function(t)
  local goblin = t:monster("rime_goblin", { hp = 9 })
  goblin:damage(5, { type = "cold" })
  goblin:damage(2, { type = "fire" })
  t:expect(goblin, { hp = 7 })
end)

osr.test("a cut ooze becomes two, and the second acts from the next round", function(t)
  local ann = t:character { hp = 40, equipped = "sword" }
  local ooze = t:monster("mitosis_ooze", { hp = 20 })
  t:expect(ooze, { ac = 8, hd = 4, morale = 12 })
  t:dice { attack = 19, damage = 3 }
  t:round { source = ann, target = ooze }
  local oozes = game:find { only = "mitosis_ooze" }
  t:expect(oozes, { { hp = 8 }, { hp = 8 } })
  t:expect_event("attack_rolled", { attacker_id = oozes[2] }, 0)
  t:round()
  t:expect_event("attack_rolled", { attacker_id = oozes[2] }, 1)
end)

osr.test("the second ooze can be hit in the round of the split", function(t)
  local party = { t:character { equipped = "sword" }, t:character { equipped = "mace" }, t:character { equipped = "mace" } }
  t:monster("mitosis_ooze", { hp = 5 })
  local group, orders = "group-0001", {}
  for i, who in ipairs(party) do orders[i] = { source = who, action = "attack", target_group = group } end
  t:dice { attack = { 19, 19, 19 }, damage = { 1, 6, 6 } }
  t:round(orders)
  t:expect_event("death", {}, 2)
end)

osr.test("blunt weapons, spells and hits that leave under 4 hp do not split an ooze", function(t)
  local ann = t:character { equipped = { "mace", "sword" } }
  local ooze = t:monster("mitosis_ooze", { hp = 10 })
  t:dice { attack = { 19, 19 }, damage = { 2, 3 } }
  ann:attack(ooze, { with = ann:has("mace") })
  ooze:damage(2, { type = "fire" })
  ann:attack(ooze, { with = ann:has("sword") })
  t:expect(game:find { only = "mitosis_ooze" }, { { hp = 3 } })
end)

osr.test("a family of oozes is worth 125 XP, once", function(t)
  t:rules { xp_award_timing = "immediate" }
  local ann = t:character { equipped = "sword" }
  local ooze = t:monster("mitosis_ooze", { hp = 20 })
  t:dice { attack = { 19, 19 }, damage = { 1, 1 } }
  ann:attack(ooze)
  ann:attack(game:find { only = "mitosis_ooze" }[2])
  for _, each in ipairs(game:find { only = "mitosis_ooze" }) do each:kill() end
  t:expect_event("monster_defeated", {}, 3)
  t:expect(ann, { xp = 125 })
end)

---The modifier to one attack.
---@param t Test
---@param who Creature
---@param foe Creature
---@return integer
local function attack_modifier(t, who, foe)
  t:dice { attack = 2 }
  who:attack(foe)
  local rolls = t:events("attack_rolled")
  return rolls[#rolls].modifier
end

osr.test("two bellringers give -2 between them, until the last is dead or silenced", function(t)
  local ann = t:character()
  local first, second = t:monster("dread_bellringer"), t:monster("dread_bellringer")
  t:expect(first, { ac = 6, hd = 3 })
  t:expect(attack_modifier(t, ann, first), -2)
  first:kill()
  t:expect(attack_modifier(t, ann, second), -2)
  second:attach("silenced")
  t:expect(attack_modifier(t, ann, second), 0)
end)

osr.test("the roll after the last bellringer dies has no penalty", function(t)
  local ann, bo = t:character { equipped = "sword" }, t:character()
  local ringer, other = t:monster("dread_bellringer", { hp = 1 }), scenes.dummy(t)
  t:dice { attack = { 19, 2 } }
  t:round { { source = ann, target = ringer }, { source = bo, target = other } }
  t:expect(t:events("attack_rolled"), { { modifier = -2 }, { modifier = 0 } })
end)

osr.test("the bell troubles only foes within 10 feet", function(t)
  local ann = t:character()
  local ogre = t:monster("ogre")
  local ringer = t:monster("dread_bellringer", { distance = 20 })
  t:expect(attack_modifier(t, ann, ogre), 0)
  ringer:move(10)
  t:expect(attack_modifier(t, ann, ogre), -2)
  t:expect(attack_modifier(t, ogre, ann), 0)
end)

osr.test("a chrysalis knight moults at half its hit points, and claws in the same round", function(t)
  local ann = t:character { hp = 40, equipped = "sword" }
  local knight = t:monster("chrysalis_knight", { hp = 30 })
  knight:damage(14)
  t:expect(knight, { ac = 2, morale = 8 })
  t:round()
  t:expect_event("attack_rolled", { attack_name = "greatsword" }, 1)
  t:dice { attack = 19, damage = 1 }
  t:round { source = ann, target = knight }
  t:expect(knight, { ac = 6, morale = 12, hp = 15 })
  t:expect_event("attack_rolled", { attacker_id = knight, attack_name = "claw" }, 3)
end)

osr.test("moulting ends the spells on the knight, and happens once", function(t)
  local mab = scenes.mage(t, {})
  local knight = t:monster("chrysalis_knight", { hp = 30 })
  t:dice { save = { 1, 1 } }
  mab:cast("glass_bones", { targets = knight })
  knight:damage(15)
  t:expect(knight:is("brittle"), false)
  mab:cast("glass_bones", { targets = knight })
  knight:damage(1)
  t:expect(knight:is("brittle"), true)
end)

osr.test("a knight that is slain outright does not moult", function(t)
  t:monster("chrysalis_knight", { hp = 30 }):damage(30)
  t:expect_event("effect_attached", {}, 0)
end)
