local scenes = osr.import("scenes")

osr.test("a fighter takes the bill-hook from a cache, wields it, and strikes last with it", function(t)
  t:adventure("reeves_barrow")
  local ann = t:character { hp = 30 }
  ann:attach { light = 30 }
  t:enter()
  t:send("move_party", { direction = "south" })
  t:send("take_treasure", { feature = "cache-5-1" })
  t:send("equip_item", { source = ann, item = "bill_hook" })
  local ogre = t:monster("ogre", { hp = 30 })
  t:dice { attack = { 2, 19 }, damage = 8 }
  t:round { source = ann, target = ogre }
  t:expect(t:events("attack_rolled"), { { attacker_id = ogre }, { attack_name = "Bill-hook" } })
  t:expect(ogre, { hp = 22 })
end)

osr.test("a bill-hook costs 9 gp, weighs 80 coins and needs both hands", function(t)
  local ann = t:character { gp = 10, equipped = "shield" }
  t:send("purchase_equipment", { source = ann, item = "bill_hook" })
  t:expect(ann, { gp = 1 })
  t:expect(ann:has("bill_hook"), { weight = 80 })
  t:expect(t:send("equip_item", { source = ann, item = "bill_hook" }), { code = "items.equip.two_handed_with_shield" })
end)

osr.test("a cleric cannot wield a bill-hook", function(t)
  local tam = t:character { class = "cleric", carried = "bill_hook" }
  t:expect(t:send("equip_item", { source = tam, item = "bill_hook" }), { code = "items.equip.weapon_not_allowed" })
end)

---Fights a battle of one blow, which kills or else is followed by a death from other causes.
---@param t Test
---@param who Creature
---@param roll integer
---@param hp integer
local function one_blow(t, who, roll, hp)
  local foe = t:monster("zombie", { hp = hp })
  t:dice { attack = roll }
  who:attack(foe)
  if foe.alive then foe:kill() end
end

osr.test("the thirsting blade is a sword +2, whose curse is hidden until it hits", function(t)
  local ann = t:character { equipped = "thirsting_blade" }
  local blade = ann:has("thirsting_blade")
  one_blow(t, ann, 2, 30)
  t:expect_event("attack_rolled", { modifier = 2 })
  t:expect(ann, { hp = 10 })
  t:expect(t:shows("blade_thirst") or t:shows("curse"), false)
  t:send("unequip_item", { source = ann, item = blade })
  t:send("equip_item", { source = ann, item = blade })
  one_blow(t, ann, 19, 1)
  t:expect(t:shows("blade_thirst"), true)
end)

osr.test("the woken blade cannot be put away, dropped, given or sold until remove curse", function(t)
  local ann = t:character { equipped = "thirsting_blade" }
  local tam = t:character { class = "cleric", level = 6, spells = "remove_curse_c" }
  local blade, stuck = ann:has("thirsting_blade"), { code = "rule.refused" }
  one_blow(t, ann, 19, 1)
  t:expect(t:send("unequip_item", { source = ann, item = blade }), stuck)
  t:expect(t:send("drop_items", { source = ann, item = blade }), stuck)
  t:expect(t:send("give_items", { source = ann, recipient = tam, item = blade }), stuck)
  t:send("travel_to_town")
  t:expect(t:send("sell_treasure", { item = blade }), { accepted = false }) -- nor can any magic item be
  t:send("cast_spell", { source = tam, spell = "remove_curse_c", target = ann })
  t:send("unequip_item", { source = ann, item = blade })
end)

osr.test("the woken blade deals 1d4 after each battle in which it killed nothing", function(t)
  local ann = t:character { equipped = "thirsting_blade" }
  one_blow(t, ann, 19, 1)
  t:expect(ann, { hp = 10 })
  t:dice { damage = 3 }
  one_blow(t, ann, 2, 30)
  t:expect(ann, { hp = 7 })
end)

---Fights a battle of one shot, after which the quiver's die shows a face.
---@param t Test
---@param archer Creature
---@param face integer
local function shoot(t, archer, face)
  local foe = scenes.dummy(t, 30)
  t:round { source = archer, target = foe }
  t:dice { quiver = face }
  foe:kill()
end

osr.test("a quiver steps down on 1 or 2, from d8 to empty, and then refuses a shot", function(t)
  local ann = t:character { equipped = "short_bow", carried = "quiver" }
  for _, face in ipairs { 3, 2, 1, 2 } do shoot(t, ann, face) end
  t:expect(t:events("dice_rolled"), { { expression = "1d8" }, { expression = "1d8" }, { expression = "1d6" }, { expression = "1d4" } })
  t:expect(t:round { source = ann, target = scenes.dummy(t, 30) }, { code = "rule.refused" })
end)

osr.test("a quiver feeds no crossbow", function(t)
  local ann = t:character { equipped = "crossbow", carried = "quiver", supplied = false }
  t:expect(t:round { source = ann, target = scenes.dummy(t, 30) }, { code = "combat.attack.no_ammunition" })
end)

osr.test("a quiver that was not shot from is not rolled", function(t)
  local ann = t:character { equipped = "sword", carried = "quiver" }
  one_blow(t, ann, 19, 1)
  t:expect_event("dice_rolled", {}, 0)
end)

osr.test("the die stays with the quiver when it changes hands", function(t)
  local ann = t:character { equipped = "short_bow", carried = "quiver" }
  local bo = t:character { equipped = "short_bow" }
  shoot(t, ann, 1)
  t:send("give_items", { source = ann, recipient = bo, item = "quiver" })
  shoot(t, bo, 1)
  t:expect_event("quiver_dwindled", { who = bo, die = "d4" })
end)
