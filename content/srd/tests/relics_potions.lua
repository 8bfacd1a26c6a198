---@param t Test
---@param who Creature
---@param id string
local function drink(t, who, id)
  if game.mode == "town" then t:enter() end
  who:gain { item = id }
  t:send("use_item", { source = who, item = who:has(id) })
end

osr.test("potion_of_healing: a potion of healing frees the paralysed, or else heals", function(t)
  local ann, bo = t:character { hp = 1, max_hp = 10 }, t:character { carried = "potion_of_healing" }
  t:enter()
  ann:attach("paralysed")
  t:send("use_item", { source = bo, item = bo:has("potion_of_healing"), target = ann })
  t:expect(ann, { able = true, hp = 1 })
  t:dice { heal = 3 }
  drink(t, ann, "potion_of_healing")
  t:expect(ann, { hp = 5 })
end)

osr.test("potion_of_poison: a potion of poison kills on a failed save", function(t)
  local ann, bo = t:character(), t:character()
  t:dice { save = { 20, 1 } }
  drink(t, ann, "potion_of_poison")
  drink(t, bo, "potion_of_poison")
  t:expect({ ann.alive, bo.alive }, { true, false })
end)

osr.test("potion_of_speed: a potion of speed doubles movement and attacks", function(t)
  local ann = t:character { hp = 50, equipped = "sword" }
  drink(t, ann, "potion_of_speed")
  t:expect(ann, { movement = 240 })
  t:round { source = ann, target = t:monster("ogre", { hp = 40 }) }
  t:expect_event("attack_rolled", { attacker_id = ann }, 2)
end)

osr.test("potion_of_invulnerability: a second potion of invulnerability within a week works in reverse", function(t)
  local ann = t:character()
  for _, dose in ipairs { { ac = 7, wait = "6 days" }, { ac = 11, wait = "7 days" }, { ac = 7, wait = "1 day" } } do
    drink(t, ann, "potion_of_invulnerability")
    t:expect(ann, { ac = dose.ac })
    t:dice { save = 12 }
    t:expect(ann:save("death"), dose.ac == 7)
    game:pass_time(dose.wait)
    t:expect(ann, { ac = 9 })
  end
end)

for _, id in ipairs { "potion_of_giant_strength", "potion_of_growth" } do
  osr.test(id .. ": doubles a sword blow", function(t)
    local ann = t:character { equipped = "sword" }
    drink(t, ann, id)
    local ogre = t:monster("ogre", { hp = 20 })
    t:dice { attack = 19, damage = 4 }
    ann:attack(ogre)
    t:expect(ogre, { hp = 12 })
  end)
end

for _, id in ipairs { "potion_of_fire_resistance", "ring_of_fire_resistance" } do
  ---@param t Test
  ---@return Creature
  local function guarded(t)
    if id == "ring_of_fire_resistance" then return t:character { hp = 90, equipped = id } end
    local ann = t:character { hp = 90 }
    drink(t, ann, id)
    return ann
  end

  osr.test(id .. ": stops common fire, and lessens a fire ball", function(t)
    local ann = guarded(t)
    ann:damage(5, { type = "fire" })
    t:expect(ann, { hp = 90 })
    t:dice { save = 1, damage = 6 }
    t:monster("ogre", { distance = 60 }):cast("fire_ball", { level = 1, targets = { ann } })
    t:expect(ann, { hp = 85 })
    t:expect_event("saving_throw_rolled", { modifier = 2 })
  end)

  osr.test(id .. ": does not stop a dragon's breath", function(t)
    local ann = guarded(t)
    t:monster("red_dragon", { hp = 40 })
    t:dice { save = 1 }
    t:round()
    t:expect(ann.hp < 90, true)
  end)
end

osr.test("potion_of_growth: makes the drinker large", function(t)
  local ann = t:character()
  drink(t, ann, "potion_of_growth")
  t:expect(ann, { size = "large" })
end)

osr.test("potion_of_giant_strength: throws boulders, and adds nothing to a girdle", function(t)
  t:rules { variable_weapon_damage = true }
  local ann = t:character { equipped = { "sword", "girdle_of_giant_strength" } }
  drink(t, ann, "potion_of_giant_strength")
  local ogre = t:monster("ogre", { hp = 40, distance = 200 })
  t:dice { damage = { 11, 4 }, attack = { 15, 19 } }
  t:round { source = ann, action = "potion_of_giant_strength", target = ogre }
  t:expect(ogre, { hp = 29 })
  ann:attack(ogre)
  t:expect(ogre, { hp = 21 })
end)

osr.test("potion_of_heroism: three levels more, whose hit points go first", function(t)
  local ann, mab = t:character(), t:character { class = "magic_user" }
  t:dice { potion_of_heroism = { 5, 5, 5 }, save = 10 }
  drink(t, ann, "potion_of_heroism")
  drink(t, mab, "potion_of_heroism")
  t:expect({ ann.hp, ann.thac0, ann:save("death"), mab.hp }, { 25, 17, true, 10 })
  ann:damage(17)
  game:pass_time("12 turns")
  t:expect(ann, { hp = 8, max_hp = 10, thac0 = 19 })
end)

osr.test("potion_of_longevity: takes off ten years", function(t)
  local ann = t:character()
  drink(t, ann, "potion_of_longevity")
  t:expect(ann, { age = -10 })
end)

osr.test("potion_of_delusion: passes for another, and does nothing", function(t)
  local ann = t:character { carried = "potion_of_delusion" }
  local potion = assert(ann:has("potion"))
  potion:identify()
  local name = potion.name
  t:enter()
  t:send("use_item", { source = ann, item = potion })
  t:expect({ t:shows(name), t:shows("delusion") }, { true, false })
  t:expect(ann, { ac = 9, hp = 10, movement = 120, size = "medium" })
end)

osr.test("potion_of_heroism: the drinker counts as 3 levels higher against a spell's limit", function(t)
  local ann, mab = t:character { level = 3, carried = "potion_of_heroism" }, t:character { class = "magic_user" }
  t:enter()
  t:send("use_item", { source = ann, item = ann:has("potion") })
  t:expect(ann, { hd = 6, level = 3 })
  t:expect(#game:find { min_hd = 5 }, 1)
  mab:cast("sleep", { mode = "hd_budget", targets = { ann } })
  t:expect(ann.able, true)
  game:pass_time("12 turns")
  t:expect(ann.hd, 3)
end)

osr.test("potion_of_poison: a sip names a potion and spends none, but this one kills", function(t)
  local ann = t:character { carried = { "potion_of_healing", "potion_of_poison", "rope" } }
  local healing, poison = assert(ann:has("potion_of_healing")), assert(ann:has("potion_of_poison"))
  t:expect(t:offers("sip_potion"), true)
  t:send("sip_potion", { source = ann, item = healing })
  t:expect(healing, { identified = true, holder = ann })
  for _, item in ipairs { healing, "rope" } do t:expect(t:send("sip_potion", { source = ann, item = item }), { accepted = false }) end
  t:dice { save = 1 }
  t:send("sip_potion", { source = ann, item = poison })
  t:expect(ann.death, { poison = true })
end)
