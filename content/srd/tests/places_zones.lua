local grounds = osr.import("grounds")
local step = grounds.step

local hall = grounds.crossing({ tags = "open_sky" }, 6)

---@param t Test
---@param who Creature
---@param spell string
local function wall_in_battle(t, who, spell) t:round { source = who, spell = spell, target = game.cell:edge("east") } end

osr.test("wall_of_fire: stops the weak and burns the undead doubly, until the caster acts", function(t)
  local mage = grounds.enter(t, hall, { spells = "wall_of_fire" })
  local orc, mummy = t:monster("orc", { distance = 30 }), t:monster("mummy", { hp = 30, distance = 25 })
  t:dice { damage = 3, attack = 1 }
  wall_in_battle(t, mage, "wall_of_fire")
  t:expect({ orc.position, mummy.hp }, { 30, 27 }) -- a mummy takes half of all damage
  mummy:remove()
  t:round()
  t:expect(orc.position, 30)
  t:round { source = mage, action = "move", move = "fighting_withdrawal" }
  t:expect({ orc.position < 10, #game.effects, #game.cell:edge("east").effects }, { true, 0, 0 })
end)

osr.test("wall_of_ice: bars the weak on the map, and chills the strong, for 12 turns", function(t)
  local mage, ann = grounds.enter(t, hall, { spells = "wall_of_ice" }, {})
  t:send("cast_spell", { source = mage, spell = "wall_of_ice", target = game.cell:edge("east") })
  t:expect(step(t), { reason = "The way is barred." })
  ann:kill()
  t:dice { damage = 5 }
  step(t)
  t:expect(mage.hp, 55)
  game:pass_time("12 turns")
  step(t, "west")
  t:expect(mage.hp, 55)
end)

osr.test("wall_of_ice: a pursuer of fire breaks through for double damage", function(t)
  local mage = grounds.enter(t, hall, { spells = "wall_of_ice" })
  local giant = t:monster("fire_giant", { hp = 40, distance = 200 })
  t:send("evade")
  t:dice { damage = 3 }
  t:send("cast_spell", { source = mage, spell = "wall_of_ice", target = game.cell:edge("east") })
  t:send("wait")
  t:expect(giant.hp, 34)
end)

osr.test("wall_of_stone: stops attacks, pursuit and the party, until it is dispelled", function(t)
  local mage = grounds.enter(t, hall, { spells = "wall_of_stone" })
  t:monster("hill_giant")
  wall_in_battle(t, mage, "wall_of_stone")
  t:round { source = mage, action = "move", move = "retreat" }
  t:expect({ game.mode, mage.hp }, { "exploring", 60 })
  t:expect(step(t), { code = "exploration.move.blocked" })
  mage:cast("dispel_magic", { targets = game.cell })
  step(t)
  t:expect(game.cell.x, 1)
end)

osr.test("cloudkill: kills the weak, hurts the strong and drifts on 20' a round", function(t)
  local mage = grounds.enter(t, hall, { spells = "cloudkill" })
  local orc, giant, far = t:monster("orc", { hp = 5, distance = 30 }), t:monster("hill_giant", { hp = 30, distance = 30 }), t:monster("ogre", { hp = 20, distance = 50 })
  for _, foe in ipairs { orc, giant, far } do foe:attach("paralysed") end
  t:dice { save = { 1, 20 } }
  t:round { source = mage, spell = "cloudkill" }
  t:expect({ orc.alive, giant.hp, far.hp, mage.hp }, { false, 29, 20, 60 })
  t:round()
  t:expect({ giant.hp, far.hp }, { 28, 19 })
end)

osr.test("cloudkill: rolls down a corridor, and lies at its end for 6 turns", function(t)
  local mage = grounds.enter(t, hall, { spells = "cloudkill" })
  t:send("turn_party", { facing = "east" })
  t:send("cast_spell", { source = mage, spell = "cloudkill" })
  game:pass_time("3 rounds")
  game:move("1")
  t:expect({ mage.hp, game.cell:effect("cloudkill").remaining }, { 59, 356 })
end)

osr.test("insect_plague: needs open sky, routs the weak where it is steered, and blocks sight", function(t)
  local priest = grounds.enter(t, hall, { class = "cleric", spells = "insect_plague" })
  t:expect(t:send("cast_spell", { source = priest, spell = "insect_plague", target = game.cell }), { reason = "It needs open sky." })
  step(t)
  local ogre, orc = t:monster("ogre", { distance = 40 }), t:monster("orc", { distance = 110 })
  ogre:attach("paralysed")
  orc:attach("paralysed")
  t:round { source = priest, spell = "insect_plague", target = ogre }
  t:expect(priest:sees(ogre), false)
  t:expect_event("creature_vanished", {}, 0)
  t:round { source = priest, action = "insect_plague.steer", args = { way = "away" } }
  t:expect_event("creature_vanished", { target_id = orc })
  t:round { source = priest, action = "move", move = "fighting_withdrawal" }
  t:expect(game.effects, {})
end)

osr.test("silence_15_radius/creature: follows one who fails to save, and stays behind one who passes", function(t)
  local priest, mage = grounds.enter(t, hall, { class = "cleric", spells = { "silence_15_radius", "silence_15_radius" } }, { class = "magic_user", spells = "shield" })
  local function shield() return t:send("cast_spell", { source = mage, spell = "shield" }) end
  t:dice { save = { 20, 1 } }
  t:send("cast_spell", { source = priest, spell = "silence_15_radius", target = priest })
  t:expect(shield(), { reason = "No sound can be made there." })
  step(t)
  step(t)
  t:send("cast_spell", { source = priest, spell = "silence_15_radius", target = priest })
  step(t)
  step(t)
  t:expect(shield(), { reason = "No sound can be made there." })
  game:pass_time("719 rounds")
  t:expect(shield(), { accepted = true })
end)

osr.test("silence_15_radius/area: stops casting and parley within 15', and no farther", function(t)
  local priest = grounds.enter(t, hall, { class = "cleric", spells = { "silence_15_radius", "silence_15_radius" } })
  local orc = t:monster("orc", { distance = 100 })
  game:set_stance("indifferent")
  t:send("cast_spell", { source = priest, spell = "silence_15_radius", mode = "area", target = orc })
  t:send("cast_spell", { source = priest, spell = "silence_15_radius", mode = "area", target = game.cell })
  t:expect(t:send("parley", { source = priest }), { reason = "No sound can be made there." })
end)

osr.test("hallucinatory_terrain: turns a beast back, and melts when the party steps in", function(t)
  local mage = grounds.enter(t, hall, { spells = "hallucinatory_terrain" })
  t:monster("dire_wolf", { distance = 200 })
  t:send("evade")
  t:send("cast_spell", { source = mage, spell = "hallucinatory_terrain", target = game.cell:step("east"), args = { cells = 1 } })
  t:expect({ game.mode, #game.effects }, { "exploring", 1 })
  step(t)
  t:expect({ #game.effects, #game.cell:step("west").effects }, { 0, 0 })
end)

osr.test("fire_ball: burns all in 20', engaged friends too, and a save halves it", function(t)
  local mage, ann = grounds.enter(t, hall, { spells = "fire_ball" }, { hp = 50 })
  local ogre, far = t:monster("ogre", { hp = 50 }), t:monster("ogre", { hp = 50, distance = 200 })
  ogre:attach("paralysed")
  t:dice { save = { 1, 20 }, damage = { 30, 30 } }
  t:round { source = mage, spell = "fire_ball", target = ogre }
  t:expect({ ogre.hp, ann.hp, far.hp }, { 20, 35, 50 })
end)

osr.test("fire_ball: aimed at a member, it catches those around too, in battle or out", function(t)
  local mage, ann, bo = grounds.enter(t, hall, { spells = { "fire_ball", "fire_ball" } }, { hp = 200 }, { hp = 200 })
  t:send("cast_spell", { source = mage, spell = "fire_ball", target = bo })
  t:expect_event("damage_dealt", { target_id = ann }, 1)
  local ogre = t:monster("ogre", { hp = 100, distance = 15 })
  ogre:attach("paralysed")
  t:round { source = mage, spell = "fire_ball", target = bo }
  t:expect_event("damage_dealt", { target_id = ann }, 2)
  t:expect_event("damage_dealt", { target_id = ogre }, 1)
end)

---@param t Test
---@param cells integer The length of the corridor, less two.
---@return Creature, Creature
local function meet_an_ogre(t, cells)
  local level = grounds.crossing({ tags = "earth" }, cells)
  level.areas = { ["1"] = { encounter = { monster = "ogre", stance = "indifferent", aware = true } } }
  local mage = grounds.enter(t, level, { spells = "lightning_bolt" })
  t:dice { surprise = 6 }
  game:move("1")
  local ogre = game:find { side = "monsters" }[1]
  ogre:move(200)
  ogre:attach("paralysed")
  return mage, ogre
end

osr.test("lightning_bolt: folds back on the party from a near wall", function(t)
  local mage, ogre = meet_an_ogre(t, 1)
  t:dice { save = { 1, 20 }, damage = { 10, 10 } }
  t:round { source = mage, spell = "lightning_bolt", target = ogre }
  t:expect_event("damage_dealt", { target_id = ogre, amount = 10 })
  t:expect(mage.hp, 55)
end)

osr.test("wand_of_lightning_bolts: deals 6d6 for a charge, and with room does not come back", function(t)
  local mage, ogre = meet_an_ogre(t, 6)
  local wand = mage:receive("wand_of_lightning_bolts")
  local charges = wand.charges
  t:dice { save = 20, damage = 12 }
  t:round { source = mage, item = wand, target = ogre }
  t:expect_event("saving_throw_rolled", { category = "wands" })
  t:expect_event("damage_dealt", { target_id = ogre, amount = 6 })
  t:expect({ mage.hp, wand.charges }, { 60, charges - 1 })
end)

osr.test("telekinesis: lifts a foe 20' a round, and drops it after 6 rounds", function(t)
  local mage = grounds.enter(t, hall, { spells = "telekinesis" })
  step(t)
  local orc = t:monster("orc", { hp = 30, distance = 60 })
  t:dice { save = 1, damage = 14 }
  t:round { source = mage, spell = "telekinesis", target = orc }
  for _, way in ipairs { "up", "up", "away" } do t:round { source = mage, action = "telekinesis.move", args = { way = way } } end
  t:expect(orc, { position = 80, hp = 30 })
  t:round()
  t:round()
  t:expect(orc.hp, 16)
end)

osr.test("ring_of_telekinesis: fetches an item, and holds up to 2,000 coins with no time limit", function(t)
  local mage = grounds.enter(t, hall, { level = 1, equipped = "ring_of_telekinesis" })
  local ring, there = mage:has("ring_of_telekinesis"), assert(game.cell:step("east"))
  there:drop("sword")
  t:send("use_item", { source = mage, item = ring, targets = { there } })
  t:expect(mage:has("sword"), { id = "sword" })
  local ogre, orc = t:monster("ogre", { distance = 100 }), t:monster("orc", { distance = 100 })
  t:round { source = mage, item = ring, target = ogre }
  t:expect(ogre:is("telekinesis"), false)
  t:dice { save = 1 }
  t:round { source = mage, item = ring, target = orc }
  t:expect(orc:effect("telekinesis"), { remaining = false })
end)
