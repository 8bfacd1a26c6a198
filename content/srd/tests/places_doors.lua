local grounds = osr.import("grounds")
local step = grounds.step

local cellar = {
  map = [[
+---+---+---+
| @ L 1 | 2 |
+-D-+---+---+
| 3 |   | 4 |
+-S-+---+---+
| 5 |
+---+
]],
  doors = { L = { locked = true } },
  areas = { ["1"] = { name = "Larder" } },
}

---@param t Test
---@param who Creature
---@param spell string
---@param side string
local function cast_on(t, who, spell, side) t:send("cast_spell", { source = who, spell = spell, target = game.cell:edge(side) }) end

osr.test("knock, hold_portal: a door is unlocked, held for 2d6 turns, and opened again", function(t)
  local mage = grounds.enter(t, cellar, { spells = { "knock", "knock", "knock", "hold_portal" } })
  local door = game.cell:edge("east")
  cast_on(t, mage, "knock", "east")
  t:expect(door, { open = true, locked = false })
  cast_on(t, mage, "hold_portal", "east")
  t:expect(t:send("open_door", { direction = "east" }), { reason = "The door will not move." })
  t:expect(door:effect("held_shut").remaining <= 12 * 60, true)
  cast_on(t, mage, "knock", "east")
  step(t)
  t:expect(game.area, "1")
  game:move("3")
  for _, side in ipairs { "south", "west" } do -- a secret door is refused as a wall is
    t:expect(t:send("cast_spell", { source = mage, spell = "knock", target = game.cell:edge(side) }), { reason = "There is no door there." })
  end
end)

osr.test("hold_portal: ends a pursuit, unless a pursuer has 3 more Hit Dice than the caster", function(t)
  local mage = grounds.enter(t, cellar, { level = 1, spells = { "hold_portal", "hold_portal" } })
  t:monster("normal_wolf", { distance = 200 })
  t:send("evade")
  cast_on(t, mage, "hold_portal", "south")
  t:expect(game.mode, "exploring")
  t:monster("dire_wolf", { distance = 200 })
  t:send("evade")
  cast_on(t, mage, "hold_portal", "south")
  t:expect(game.mode, "encounter")
end)

osr.test("wizard_lock: opens for its caster and for knock, and stays locked", function(t)
  local mage, other = grounds.enter(t, cellar, { spells = "wizard_lock" }, { class = "magic_user", level = 12, spells = "knock" })
  cast_on(t, mage, "wizard_lock", "south")
  t:send("open_door", { direction = "south" })
  t:send("close_door", { direction = "south" })
  mage:kill()
  t:expect(t:send("open_door", { direction = "south" }), { accepted = false })
  cast_on(t, other, "knock", "south")
  t:send("close_door", { direction = "south" })
  t:expect(t:send("open_door", { direction = "south" }), { accepted = false })
end)

osr.test("pass_wall: opens 10' of rock for three turns, and entombs nobody", function(t)
  local mage = grounds.enter(t, cellar, { spells = "pass_wall" })
  game:move("3")
  cast_on(t, mage, "pass_wall", "east")
  step(t)
  step(t)
  t:expect(game.area, "4")
  step(t, "west")
  game:pass_time("3 turns")
  t:expect(game.area, "3")
  t:expect(step(t), { code = "exploration.move.blocked" })
end)

osr.test("dimension_door: a member waits where it was sent, and rock is no place to go", function(t)
  local mage, ann = grounds.enter(t, cellar, { spells = { "dimension_door", "dimension_door" } }, {})
  t:send("cast_spell", { source = mage, spell = "dimension_door", target = ann, args = { north = -10, east = 10 } })
  t:expect(ann.away, false)
  t:send("cast_spell", { source = mage, spell = "dimension_door", target = ann, args = { north = -10 } })
  t:expect(game.party, { mage })
  game:move("3")
  t:expect(game.party, { mage, ann })
end)

osr.test("teleport: is safe on 80 to a cell that was walked, and can be fatal", function(t)
  local mage, ann, bo = grounds.enter(t, cellar, { spells = { "teleport", "teleport", "teleport" } }, {}, { hp = 30 })
  local entrance = game.cell
  game:move("3")
  t:dice { teleport = { 80, 91, 96, 2 }, damage = 7 }
  t:send("cast_spell", { source = mage, spell = "teleport", target = ann, args = { to = entrance } })
  t:send("cast_spell", { source = mage, spell = "teleport", target = mage, args = { to = entrance } })
  t:expect({ ann.away, mage.alive }, { true, false })
  bo:cast("teleport", { targets = bo })
  t:expect({ game.mode, bo.hp }, { "town", 23 })
end)

osr.test("helm_of_teleportation: works once, and then freely after a teleport is cast into it", function(t)
  local mage = grounds.enter(t, cellar, { spells = "teleport", equipped = "helm_of_teleportation" })
  local helm, entrance = mage:has("helm_of_teleportation"), game.cell
  local function jump() return t:send("use_item", { source = mage, item = helm, mode = "teleport", args = { to = entrance } }) end
  game:move("3")
  t:dice { helm_of_teleportation = { 1, 1, 1, 1 }, save = 1 }
  jump()
  t:expect(game.cell, entrance)
  t:expect(jump(), { reason = "Its power is spent." })
  t:send("use_item", { source = mage, item = helm, mode = "recharge" })
  t:expect(mage.memorized, {})
  jump()
  jump()
  local orc = t:monster("orc")
  t:round { source = mage, item = helm, spell_mode = "teleport", target = orc }
  t:expect(jump(), { reason = "Its power is spent." })
end)

osr.test("disintegrate/kill: leaves nothing to raise, but spares the enchanted", function(t)
  local mage, ann = grounds.enter(t, cellar, { spells = { "disintegrate", "disintegrate" } }, { equipped = "sword" })
  t:dice { save = 1 }
  t:send("cast_spell", { source = mage, spell = "disintegrate", target = ann })
  t:expect(ann, { death = { permanent = true }, items = {} })
  local golem = t:monster("bone_golem")
  t:round { source = mage, spell = "disintegrate", target = golem }
  t:expect(golem.alive, true)
end)

osr.test("disintegrate/object: destroys a door, a wall or a mundane item", function(t)
  local mage = grounds.enter(t, cellar, { carried = { "dagger", "dagger_plus_1" } })
  local function destroy(args)
    mage:gain { spell = "disintegrate" }
    t:send("cast_spell", { source = mage, spell = "disintegrate", mode = "object", args = args })
  end
  destroy { item = mage:has("dagger_plus_1") }
  destroy { item = "dagger" }
  t:expect(mage.items, { "dagger_plus_1" })
  destroy { side = "east" }
  destroy { side = "east" }
  step(t)
  step(t)
  t:expect(game.area, "2")
end)

osr.test("horn_of_blasting: wounds and deafens once a turn, and breaks a door in one blast and a wall in three", function(t)
  local mage = grounds.enter(t, cellar)
  local horn = mage:receive("horn_of_blasting")
  local function breach() return t:send("use_item", { source = mage, item = horn, mode = "breach", targets = { game.cell:edge("east") } }) end
  breach()
  step(t)
  t:expect(breach(), { reason = "It sounds only once a turn." })
  for blast = 1, 3 do
    game:pass_time("61 rounds")
    breach()
    t:expect(game.cell:edge("east").passable, blast == 3)
  end
  game:pass_time("61 rounds")
  local ogre = t:monster("ogre", { hp = 20, distance = 90 })
  t:dice { damage = 9, save = 1 }
  t:round { source = mage, item = horn, spell_mode = "blast", target = ogre }
  t:expect({ ogre.hp, ogre:effect("deaf").remaining }, { 11, 59 })
end)

osr.test("potion_of_gaseous_form: sheds gear, shrugs off weapons, cannot attack and scouts past a door", function(t)
  local mage = grounds.enter(t, cellar, { gp = 30, equipped = "dagger" })
  t:send("use_item", { source = mage, item = mage:receive("potion_of_gaseous_form") })
  t:expect(mage, { ac = -2, items = {}, coins = 0 })
  t:expect(game.cell.treasure[1], { ids = { "dagger" }, coins = { gp = 30 } })
  t:send("take_action", { source = mage, action = "potion_of_gaseous_form.scout", args = { direction = "east" } })
  t:expect_event("revealed", { text = "Beyond the door is Larder." })
  local orc = t:monster("orc")
  t:dice { attack = 20 }
  t:round()
  t:expect(mage.hp, 60)
  t:expect(t:round { source = mage, target = orc }, { accepted = false })
end)

osr.test("foes who wait on a cell are met there, with their own figures", function(t)
  grounds.enter(t, cellar)
  local guard = game.cell:step("south"):spawn { monster = "orc", with = { name = "Orc Chief", hd = 4 } }[1]
  t:expect(guard, { name = "Orc Chief", thac0 = 16, away = true })
  game:move("3")
  t:expect_event("encounter_started", { monster_name = "Orc Chief" })
end)

osr.test("hold_portal: forcing the door takes a round", function(t)
  local mage = grounds.enter(t, cellar, { level = 1, hp = 200, spells = "hold_portal" })
  t:monster("ogre", { distance = 20 })
  t:round { source = mage, spell = "hold_portal", target = game.cell:edge("south") }
  t:expect_event("attack_rolled", {}, 0)
  t:round()
  t:expect_event("attack_rolled", {}, 1)
end)

for beast, seeps in pairs { ochre_jelly = true, ogre = false } do
  osr.test("special_movement: a wizard-locked door " .. (seeps and "does not stop " or "stops ") .. beast, function(t)
    local mage = grounds.enter(t, cellar, { hp = 200, spells = "wizard_lock" })
    local foe = t:monster(beast, { distance = 20 })
    t:round { source = mage, spell = "wizard_lock", target = game.cell:edge("south") }
    t:round()
    t:round()
    t:expect(foe.in_melee, seeps)
  end)
end
