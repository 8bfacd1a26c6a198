local crypt, grounds = osr.import("crypt"), osr.import("grounds")

---A vampire that neither gazes nor summons.
---@param t Test
---@param distance? integer
---@return Creature
local function vampire(t, distance)
  local it = t:monster("vampire_7", { distance = distance })
  it:become("vampire_7", { hp = 40, abilities = { enthralling = false, summon_allies = false } })
  return it
end

local hero = { class = "fighter", level = 14, hp = 300 }

---@param t Test
---@param level table
---@param carried? string
local function enter(t, level, carried)
  return grounds.enter(t, level, { class = hero.class, level = hero.level, hp = hero.hp, carried = carried })
end

for shape, case in pairs { ["Dire Wolf"] = { 100, "become_wolf" }, ["Giant Bat"] = { 200, "become_bat" } } do
  osr.test("vampire_forms: " .. case[2] .. " keeps its AC, and only bites", function(t)
    local ann = t:character(hero)
    t:monster("skeleton", { distance = 300 })
    local it = t:monster("vampire_7", { hp = 40, distance = 10 })
    it:attach("controlled")
    it:join("party")
    t:round { source = it, action = case[2] }
    t:expect(it, { ac = 2, hp = 40, movement = case[1] == 200 and 180 or 150 })
    t:expect({ it:speed("flying"), t:shows(shape) }, { case[1] == 200 and 180 or 0, true })
    crypt.strike(t, it, ann)
    t:expect_event("attack_rolled", { attack_name = "bite" })
    t:expect(ann.level, 14)
  end)
end

osr.test("vampire_forms: hard pressed, it is a mist that no weapon hurts", function(t)
  local ann = t:character { hp = 300, equipped = "sword_plus_1" }
  local it = vampire(t)
  crypt.muzzle(it)
  crypt.play_until(t, function()
    it:set_hp(2)
    return it:is("mist")
  end)
  t:dice { attack = 20 }
  ann:attack(it, { with = ann.wielded[1] })
  t:expect({ it.hp, it:can("attacking") }, { 2, false })
  crypt.play_until(t, function() return not it:is("mist") end)
end)

---Beats a vampire, and returns it as it lies in wait.
---@param t Test
local function beat(t)
  local it = vampire(t)
  t:send("engage_battle")
  it:damage(50, { type = "magic" })
  t:expect(game.mode, "exploring")
  t:expect_event("monster_defeated", { outcome = "routed" })
  return game.away[1]
end

osr.test("vampire_coffin: it flees to its coffin, and is whole after a day", function(t)
  enter(t, crypt.level { tags = "coffin" })
  local it = beat(t)
  t:expect({ it.hp, it.able, game.areas[1].waiting[1] }, { 1, false, it })
  game:pass_time("1 day")
  t:expect(it, { hp = 40, able = true })
end)

osr.test("vampire_coffin: a stake ends it as it lies there", function(t)
  local ann = enter(t, crypt.level { tags = "coffin" }, "stakes_and_mallet")
  local it = beat(t)
  t:dice { surprise = { 6, 6 }, reaction = 9 }
  grounds.step(t)
  grounds.step(t)
  t:send("take_action", { source = ann, action = "drive_stake", target = it })
  t:expect_event("combat.death.permanent", { target_id = it })
end)

osr.test("vampire_coffin: with its coffin blessed it wastes away", function(t)
  enter(t, crypt.level { tags = "coffin" })
  local it = beat(t)
  game:pass_time("1 day")
  game.areas[1]:attach { kind = "blessed" }
  t:dice { coffin_bound = { 12, 12, 12, 12 } }
  game:pass_time("1 day")
  t:expect(it.hp, 28)
  game:pass_time("3 days")
  t:expect(#game.away, 0)
end)

osr.test("vampire_coffin: with none marked, it is back at its haunt in a day", function(t)
  enter(t, crypt.level())
  local it = beat(t)
  t:expect(#game.cell.waiting, 0)
  game:pass_time("1 day")
  t:expect({ game.cell.waiting[1], it.hp }, { it, 40 })
end)

osr.test("vampire_coffin: sunlight destroys it", function(t)
  enter(t, crypt.level({}, { tags = "open_sky" }))
  local it = vampire(t)
  crypt.muzzle(it)
  t:dice { save = 1 }
  t:round()
  t:expect_event("combat.death.permanent", { target_id = it })
end)

osr.test("vampire_coffin: a turn under water destroys it", function(t)
  enter(t, crypt.level({}, { tags = "deep_water" }))
  local it = vampire(t)
  crypt.muzzle(it)
  for _ = 1, 60 do t:round() end
  t:expect_event("combat.death.permanent", { target_id = it })
end)

osr.test("vampire_aversions: garlic costs it the attack on a failed save", function(t)
  enter(t, crypt.level(), "garlic")
  vampire(t)
  t:dice { save = { 1, 20 } }
  t:round()
  t:expect_event("attack_rolled", {}, 0)
  t:round()
  t:expect_event("attack_rolled", {}, 1)
end)

for _, ward in ipairs { "holy_symbol", "mirror" } do
  osr.test("vampire_aversions: it shuns one who holds up a " .. ward, function(t)
    local ann = enter(t, crypt.level(), ward)
    local it = vampire(t)
    t:round { source = ann, action = "hold_up_ward" }
    t:round()
    t:expect_event("attack_rolled", {}, 0)
    t:round { source = ann, target = it }
    t:expect_event("attack_rolled", { attacker_id = it }, 1)
  end)
end

osr.test("vampire_aversions: it will not enter running water", function(t)
  enter(t, crypt.level({}, { tags = "running_water" }))
  local it = vampire(t, 30)
  t:round()
  t:expect(it.position, 30)
end)

osr.test("vampire_aversions: continual light gives it -4", function(t)
  local ann = enter(t, crypt.level())
  ann:attach { kind = "continual_light", light = 30 }
  vampire(t):attack(ann)
  t:expect_event("attack_rolled", { modifier = -4 })
end)

for days, alive in pairs { [2] = true, [28] = false } do
  osr.test("vampire_coffin: one that is first met " .. days .. " days after its coffin was blessed has wasted", function(t)
    enter(t, crypt.level { tags = "coffin", encounter = { monster = "vampire_7", stance = "indifferent" } })
    game.areas[1]:attach { kind = "blessed" }
    game:pass_time(days .. " days")
    if alive then t:dice { vampire_coffin = { 5, 7 } } end
    t:dice { hit_points = 40 }
    game:move("1")
    if alive then return t:expect(game:find { only = "vampire_coffin" }, { { hp = 28, max_hp = 28 } }) end
    t:expect_event("combat.death.permanent")
    t:expect(game.mode, "exploring")
  end)
end

osr.test("vampire_coffin: one that travels with the party wastes for want of a coffin", function(t)
  enter(t, crypt.level())
  local it = game:spawn { monster = "vampire_7", side = "party", hp = 40 }[1]
  t:dice { vampire_coffin = 9 }
  game:pass_time("1 day")
  t:expect(it, { hp = 31, max_hp = 31 })
end)

osr.test("vampire_aversions: a continual light on an item gives it -4 too", function(t)
  local ann = enter(t, crypt.level(), "crowbar")
  ann:cast("continual_light_mu", { mode = "object", args = { item = "crowbar" } })
  vampire(t)
  t:dice { attack = 10 }
  t:round()
  t:expect_event("attack_rolled", { total = 6 }, 1)
end)
