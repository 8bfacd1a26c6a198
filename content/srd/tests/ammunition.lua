local grounds = osr.import("grounds")

---An ogre that stands and takes it.
---@param t Test
---@param feet integer
---@return Creature
local function butt(t, feet)
  local ogre = t:monster("ogre", { hp = 500, distance = feet })
  ogre:attach { prevents = { "moving", "attacking" } }
  return ogre
end

for weapon, shot in pairs { short_bow = "arrows", long_bow = "arrows", bow_plus_1 = "arrows", crossbow = "crossbow_bolts" } do
  osr.test(weapon .. ": each shot spends one, hit or miss, and with none it is refused", function(t)
    local ann = t:character { equipped = weapon, supplied = false }
    ann:receive(shot, 2)
    local ogre = butt(t, 40)
    t:dice { attack = { 1, 20 } }
    t:round { source = ann, target = ogre }
    t:expect(ann:has(shot), { quantity = 1 })
    t:round { source = ann, target = ogre }
    t:expect(ann:has(shot), false)
    t:expect(t:round { source = ann, target = ogre }, { code = "combat.attack.no_ammunition" })
    t:expect(t:round { source = ann, target = ogre, weapon = ann.wielded[1], move = "close" }, { code = "combat.attack.no_ammunition" })
  end)
end

osr.test("crossbow: takes no arrows", function(t)
  local ann = t:character { equipped = "crossbow", carried = "arrows", supplied = false }
  t:expect(t:round { source = ann, target = butt(t, 40) }, { code = "combat.attack.no_ammunition" })
end)

osr.test("short_bow: a staged archer has a quiver, and needs none with the rule off", function(t)
  t:rules { ammunition = false }
  local ann = t:character { equipped = "short_bow" }
  t:round { source = ann, target = butt(t, 40) }
  t:expect(ann.items, { "short_bow" })
  t:expect_event("attack_rolled", {}, 1)
end)

osr.test("short_bow: a shot fizzles if the last arrow has gone, and haste looses no more than there are", function(t)
  local ann, bo = t:character { equipped = "short_bow", supplied = false }, t:character { equipped = "short_bow", supplied = false }
  ann:receive("arrows", 1)
  bo:receive("arrows", 1)
  ann:cast("haste", { targets = ann })
  bo:attach { on = { round_start = { lose = { item = "arrows" } } } }
  local ogre = butt(t, 40)
  t:round { { source = ann, target = ogre }, { source = bo, target = ogre } }
  t:expect_event("attack_rolled", {}, 1)
  t:expect_event("declaration_fizzled", { actor_id = bo, reason = "combat.attack.no_ammunition" })
end)

osr.test("sling: stones are free", function(t)
  local ann = t:character { equipped = "sling", supplied = false }
  t:round { source = ann, target = butt(t, 40) }
  t:expect_event("attack_rolled", {}, 1)
  t:expect_event("item_consumed", {}, 0)
end)

osr.test("silver_tipped_arrow: is shot first if it is equipped, and from the pack only when the rest are gone", function(t)
  local ann = t:character { equipped = { "short_bow", "silver_tipped_arrow" }, carried = "silver_tipped_arrow", supplied = false }
  ann:receive("arrows", 1)
  local ogre = butt(t, 40)
  for _ = 1, 3 do t:round { source = ann, target = ogre } end
  t:expect(t:events("item_consumed"), { { item_id = "silver_tipped_arrow" }, { item_id = "arrows" }, { item_id = "silver_tipped_arrow" } })
end)

osr.test("crossbow: an adventurer who is given one has bolts, and a monster needs none", function(t)
  t:character { hp = 90 }
  local gnome = t:monster("gnome", { distance = 100 })
  gnome:outfit("crossbow")
  local guard = gnome:spawn { class = "fighter", gear = "crossbow", side = "friends" }[1]
  t:round()
  t:expect_event("attack_rolled", { attacker_id = gnome }, 1)
  t:expect(guard:has("crossbow_bolts"), { quantity = 29 })
end)

for _, weapon in ipairs { "dagger", "hand_axe", "javelin", "spear" } do
  osr.test(weapon .. ": a spare is thrown, then the one in hand, and the victor has both back", function(t)
    local ann = t:character { equipped = weapon, carried = weapon }
    local ogre = butt(t, 20)
    t:round { source = ann, target = ogre, weapon = weapon }
    t:expect(ann, { items = { weapon }, wielded = { weapon } })
    t:round { source = ann, target = ogre, weapon = weapon }
    t:expect(t:round { source = ann, target = ogre, weapon = weapon }, { code = "battle.declaration.weapon_not_wielded" })
    ogre:kill()
    t:expect(ann, { items = { weapon, weapon }, wielded = { weapon } })
    t:expect(game.cell.treasure, {})
    t:expect_event("items_dropped", { item_ids = { weapon } }, 2)
  end)
end

osr.test("spear_plus_1: is left on the floor by a thrower who runs away", function(t)
  local ann = grounds.enter(t, grounds.crossing({ tags = "earth" }), { class = "fighter", equipped = "spear_plus_1" })
  t:round { source = ann, target = butt(t, 40) }
  t:round { source = ann, action = "move", move = "retreat" }
  t:expect({ game.mode, #ann.items }, { "exploring", 0 })
  t:send("take_treasure", { feature = "pile" })
  t:expect(ann.items, { "spear_plus_1" })
end)

osr.test("war_hammer_plus_3_dwarven_thrower: comes back to the hand", function(t)
  local gimble = t:character { class = "dwarf", equipped = "war_hammer_plus_3_dwarven_thrower" }
  local ogre = butt(t, 40)
  for _ = 1, 2 do t:round { source = gimble, target = ogre } end
  t:expect_event("attack_rolled", {}, 2)
end)
