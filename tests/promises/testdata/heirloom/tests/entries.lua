---@param t Test
---@param sheet? table
---@return Creature
local function tinker(t, sheet)
  sheet = sheet or {}
  sheet.class, sheet.hp = "tinker", 30
  return t:character(sheet)
end

osr.test("a class, a weapon, armour and an ability", function(t)
  local ada = tinker(t, { equipped = { "mallet", "apron" } })
  local foe = t:monster("automaton", { hp = 20 })
  t:dice { attack = { 19, 19 }, damage = { 3, 4 } }
  t:round { source = ada, target = foe }
  t:expect(foe, { hp = 17, hd = 3, ac = 6, morale = 12 })
  t:expect(ada, { hp = 26, ac = 7 })
  t:expect_event("damage_dealt", { target_id = foe, amount = 5 }, 1)
end)

osr.test("extends, patch and defences", function(t)
  tinker(t)
  local mouse = t:monster("tin_mouse", { hp = 20 })
  mouse:damage(8, { type = "fire" })
  mouse:damage(8, { type = "poison" })
  t:expect(mouse, { hp = 16, size = "small" })
  t:expect({ mouse:is("clockwork"), mouse:is("leeching") }, { true, false })
  t:expect(game:get("monster", "goblin").morale, 11)
end)

osr.test("an aura, and a monster that only magic harms", function(t)
  local ada = tinker(t, { equipped = "mallet" })
  local tower = t:monster("bell_tower", { hp = 20 })
  t:dice { attack = 20 }
  ada:attack(tower)
  t:expect_event("attack_rolled", { modifier = -1 })
  t:expect(tower, { hp = 20 })
end)

osr.test("a spell, a save and a condition", function(t)
  local ada = tinker(t, { level = 2, spells = "toll" })
  local foe = t:monster("automaton", { hp = 20 })
  foe:attach("ringing")
  t:dice { save = 20, damage = 6 }
  ada:cast("toll", { targets = { foe } })
  t:expect(foe, { hp = 14 })
  t:expect(foe:can("casting"), false)
end)

osr.test("a spell and its reverse", function(t)
  local ada, bram = tinker(t, { spells = "mend" }), tinker(t)
  ada:cast("mend", { reversed = true, targets = { bram } })
  t:expect(bram:is("ringing"), true)
  bram:set_hp(10)
  t:dice { heal = 4 }
  t:send("cast_spell", { source = ada, spell = "mend", target = bram })
  t:expect({ bram.hp, bram:is("ringing"), #ada.memorized }, { 14, false, 0 })
end)

osr.test("arguments and the clock", function(t)
  local ada = tinker(t, { spells = "time_bomb" })
  t:send("cast_spell", { source = ada, spell = "time_bomb", target = ada, args = { delay = 2 } })
  game:pass_time("1 turn")
  t:expect(ada, { hp = 30 })
  game:pass_time("1 turn")
  t:expect(ada, { hp = 25 })
end)

osr.test("a summoning and a battle option", function(t)
  local ada, bram = tinker(t, { spells = "call_mice" }), tinker(t, { equipped = "mallet" })
  local foe = t:monster("automaton", { hp = 40 })
  t:round { { source = ada, spell = "call_mice" }, { source = bram, target = foe, options = "reckless" } }
  t:expect(#ada:find { side = "friends", only = "tin_mouse" }, 2)
  t:expect_event("attack_rolled", { attacker_id = bram, modifier = 2 })
end)

osr.test("magic items", function(t)
  local ada = tinker(t, { gp = 500, carried = { "tuning_fork", "oil_of_quickness", "deep_pocket" } })
  t:send("give_items", { source = ada, recipient = ada:has("deep_pocket"), coins = { gp = 500 } })
  t:enter()
  local pace = ada.movement
  t:send("use_item", { source = ada, item = ada:has("oil_of_quickness") })
  t:expect(ada, { gp = 0, movement = pace * 2 })
  local fork, foe = ada:has("tuning_fork"), t:monster("automaton", { hp = 20 })
  t:dice { save = 1, damage = 6, attack = 1 }
  t:round { source = ada, item = fork, target = foe }
  t:expect({ foe, fork }, { { hp = 14 }, { charges = 4 } })
end)

osr.test("a creation option", function(t)
  local made = t:create { class = "tinker", options = "night_born", con = 10, cha = 10 }
  t:expect(made.character, { con = 11, cha = 9, infravision = 60 })
end)

osr.test("a command, an event and a table", function(t)
  local ada = tinker(t, { gp = 25 })
  t:expect(t:offers("wind"), true)
  t:dice { wind = 4, slips = 2 }
  t:send("wind", { source = ada, extra = 1 })
  t:expect_event("wound", { who = ada, turns = 5 })
  t:expect(t:send("wind", { source = ada }), { accepted = false })
  t:expect(game:roll_table("slips", ada), "a fine")
  t:expect({ ada.gp, ada.xp, game:flag("wound") }, { 10, 5, true })
end)

osr.test("a rule with params, state and a question", function(t)
  t:rules { second_thoughts = { per_day = 1 } }
  local ada = tinker(t, { equipped = "mallet" })
  local foe = t:monster("automaton")
  t:dice { attack = { 1, 20, 1 } }
  t:answer(true)
  t:expect({ ada:attack(foe), ada:attack(foe) }, { true, false })
end)

osr.test("allow, value, before and instead", function(t)
  t:rules { guild_law = true }
  local ada = tinker(t, { carried = "apron" })
  t:expect(t:send("equip_item", { source = ada, item = "apron" }), { reason = "Aprons are for masters." })
  t:expect(ada:save("death"), true)
  ada:damage(100)
  t:send("award_xp", { character = ada, amount = 10 })
  t:expect(ada, { ac = 8, alive = true, hp = 1, xp = 20 })
end)

osr.test("an adventure", function(t)
  t:adventure("clock")
  local ada = tinker(t)
  t:enter()
  ada:attach { light = { radius = 30 } }
  t:send("move_party", { direction = "east" })
  t:expect({ game.area, game.cell.name, ada.ac }, { "1", "Hall", 7 })
  t:expect(t:shows("Nobody has been here"), true)
  t:send("take_treasure", { feature_id = "cache-1-1" })
  t:expect(ada, { gp = 30, valuables = 1 })
  local door = game.cell:edge("east")
  t:expect({ door.locked, game.cell:edge("south").secret }, { true, true })
  door:set { locked = false, open = true }
  t:send("move_party", { direction = "east" })
  local foe = ada:find({ side = "foes" })[1]
  foe:set_hp(1)
  foe:move(100)
  t:dice { attack = 20 }
  t:round { source = ada, target = foe }
  t:expect_event("quest_completed")
end)

osr.test("verbs on creatures, items and places", function(t)
  t:adventure("clock")
  local ada, bram, cass = tinker(t, { alignment = "lawful" }), tinker(t), tinker(t)
  t:enter()
  t:send("set_the_stage")
  local sword = assert(ada:has("pendulum"))
  t:expect(sword, { bonus = 1, mind = { intelligence = 7 }, holder = ada })
  t:expect({ sword:is("oiled"), game.cell:is("lamplight"), game.cell:edge("north"):is("chalk_mark") }, { true, true, true })
  t:expect({ cass.away, bram.ac, game.lit }, { true, 8, true })
  t:expect(ada:find({ side = "foes" })[1], { ac = 3 })
  assert(bram:effect("oiled")):release()
  game:end_encounter()
  game:recall(cass)
  sword:destroy()
  t:expect({ bram.ac, #game.party, #ada.items }, { 9, 3, 0 })
end)
