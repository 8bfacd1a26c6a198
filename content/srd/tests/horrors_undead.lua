local crypt, grounds = osr.import("crypt"), osr.import("grounds")
local strike = crypt.strike

---@param t Test
local function light(t, who)
  who:attach { kind = "light", light = 30 }
  t:expect(game.lit, true)
end

osr.test("undead: nothing that works on the living takes hold", function(t)
  t:character()
  local zombie = t:monster("zombie", { hp = 9 })
  for _, effect in ipairs { "asleep", "charmed", "poisoned", "diseased", { condition = "paralysed", tags = "hold" } } do
    t:expect(zombie:attach(effect), false)
  end
  zombie:damage(5, { type = "poison" })
  t:expect(zombie.hp, 9)
end)

for id, heard in pairs { ghoul = 0, orc = 1 } do
  osr.test("undead: a listener hears " .. heard .. " " .. id, function(t)
    local ann = grounds.enter(t, { map = "+---+---+\n| @ D 1 |\n+---+---+\n", areas = { ["1"] = { encounter = id } } })
    light(t, ann)
    t:dice { skill = 1 }
    t:send("listen_at_door", { source = ann, direction = "east" })
    t:expect(#t:events("exploration.listen.heard"), heard)
  end)
end

osr.test("half_damage: a mummy takes half of all, and a wraith half from silver", function(t)
  t:character()
  local mummy, wraith = t:monster("mummy", { hp = 20 }), t:monster("wraith", { hp = 20 })
  mummy:damage(8, { type = "fire" })
  wraith:damage(8, { type = "silver" })
  wraith:damage(8, { type = "magic" })
  t:expect({ mummy.hp, wraith.hp }, { 16, 8 })
end)

osr.test("terror: those who fail are paralysed until the mummy attacks", function(t)
  local ann, bo = t:character { hp = 60 }, t:character { hp = 60 }
  t:enter()
  light(t, ann)
  crypt.doom(ann)
  crypt.steel(bo)
  local mummy = t:monster("mummy", { distance = 60 })
  t:round()
  t:expect({ ann:is("paralysed"), bo:is("paralysed") }, { true, false })
  mummy:attack(bo)
  t:expect(ann.able, true)
end)

osr.test("mummy_rot: stops magical healing and slows rest, until cured", function(t)
  local ann = t:character { hp = 60 }
  local mummy = t:monster("mummy")
  strike(t, mummy, ann, { damage = 9 })
  game:end_encounter()
  t:expect(ann:heal(3), 0)
  game:move("town")
  for _ = 1, 9 do t:send("rest", { kind = "day" }) end
  t:expect(ann.hp, 51)
  t:send("rest", { kind = "day" })
  t:expect(ann.hp > 51, true)
  ann:cure("diseased")
  t:expect(ann:heal(3), 3)
end)

osr.test("paralysis: lasts 2d4 turns, and a ghoul's spares elves", function(t)
  local ann, elf = t:character { hp = 60 }, t:character { class = "elf", hp = 60 }
  local ghoul, cube = t:monster("ghoul"), t:monster("gelatinous_cube")
  strike(t, ghoul, ann, { save = 1 })
  local turns = ann:effect("paralysed").remaining / 60
  t:expect(turns >= 2 and turns <= 8, true)
  crypt.doom(elf)
  strike(t, ghoul, elf)
  t:expect(elf.able, true)
  strike(t, cube, elf)
  t:expect(elf:is("paralysed"), true)
  local friend = game:spawn { monster = "elf_monster", side = "party", hp = 60 }[1]
  crypt.doom(friend)
  strike(t, ghoul, friend)
  t:expect(friend.able, true)
end)

osr.test("energy_drain: a wight leaves XP halfway, and a spectre takes two levels", function(t)
  local ann = t:character { level = 5, hp = 60 }
  strike(t, t:monster("wight"), ann)
  t:expect(ann, { level = 4, xp = 12000 })
  strike(t, t:monster("spectre"), ann)
  t:expect(ann, { level = 2, xp = 2000 })
end)

for _, raised in ipairs { false, true } do
  osr.test("energy_drain: a wraith's victim " .. (raised and "can be raised in time" or "rises after a day"), function(t)
    local _, ann = grounds.enter(t, crypt.level(), {}, { hp = 60 })
    strike(t, t:monster("wraith"), ann)
    t:expect(ann.alive, false)
    game:end_encounter()
    if raised then ann:revive() end
    game:pass_time("1 day")
    t:expect(#game:find { only = "wraith" }, raised and 0 or 1)
    t:expect(raised and ann.alive or ann.death.permanent, true)
  end)
end

osr.test("strength_drain: takes STR, and at none makes another shadow", function(t)
  local ann = t:character { hp = 60, str = 4 }
  t:character()
  local shadow = t:monster("shadow")
  strike(t, shadow, ann)
  t:expect({ ann.str, ann:effect("strength_drain").remaining }, { 3, 480 })
  for _ = 1, 3 do strike(t, shadow, ann) end
  t:expect({ ann.alive, #shadow.group }, { false, 2 })
end)

osr.test("regeneration: a thoul mends at once, and a troll after 3 rounds", function(t)
  t:character { hp = 500 }
  local thoul, troll = t:monster("thoul", { hp = 20 }), t:monster("troll", { hp = 30 })
  crypt.muzzle(thoul)
  thoul:damage(9)
  troll:damage(9)
  t:round()
  t:round()
  t:expect({ thoul.hp, troll.hp }, { 13, 21 })
  t:round()
  t:expect(troll.hp, 24)
end)

osr.test("troll_revival: a troll rises with its burns, unless they are all its hit points", function(t)
  t:character { hp = 900 }
  local troll = t:monster("troll", { hp = 30, count = 2 })
  local burnt = troll.group[2]
  t:monster("skeleton")
  troll:damage(4, { type = "fire" })
  troll:damage(26)
  burnt:damage(30, { type = "acid" })
  t:dice { regeneration = 3 }
  for _ = 1, 3 do t:round() end
  t:expect({ troll.alive, troll.scars, burnt.death.permanent }, { true, 4, true })
end)

osr.test("fear_of_fire: fire shakes every troll of the group", function(t)
  t:character()
  local troll = t:monster("troll", { count = 2 })
  troll:damage(1)
  t:expect(troll.group, { { morale = 10 }, { morale = 10 } })
  troll:damage(1, { type = "fire" })
  t:expect(troll.group, { { morale = 8 }, { morale = 8 } })
end)

osr.test("petrify_touch: a cockatrice's beak turns its victim to stone", function(t)
  local ann, bo = t:character { hp = 60 }, t:character { hp = 60 }
  local bird = t:monster("cockatrice")
  strike(t, bird, ann, { save = 1 })
  strike(t, bird, bo, { save = 20 })
  t:expect({ ann:is("petrified"), bo:is("petrified") }, { true, false })
end)

osr.test("petrify_gaze: a medusa petrifies from afar, but only those who look", function(t)
  local ann, bo = t:character(), t:character()
  t:enter()
  light(t, ann)
  t:monster("medusa", { distance = 90 })
  t:dice { save = 1 }
  t:round { source = ann, action = "hold", gaze_defense = "avert_eyes" }
  t:expect({ ann:is("petrified"), bo:is("petrified") }, { false, true })
end)

osr.test("petrify_gaze: a mirror can petrify the basilisk", function(t)
  local ann = t:character { carried = "mirror" }
  local basilisk = t:monster("basilisk")
  crypt.muzzle(basilisk)
  crypt.doom(basilisk)
  for _ = 1, 30 do
    if game.stance then t:round { source = ann, action = "hold", gaze_defense = "mirror" } end
  end
  t:expect_event("condition_gained", { target_id = basilisk, condition = "petrified" })
  t:expect(ann.able, true)
end)

osr.test("petrify_breath: petrifies, but not gorgons", function(t)
  local ann = t:character { hp = 200 }
  t:character { hp = 200 }
  local gorgon = t:monster("gorgon", { count = 2 })
  t:dice { save = { 1, 20 } }
  crypt.play_until(t, function() return not ann.able end)
  t:expect(ann:is("petrified"), true)
  t:expect(gorgon.group, { { able = true }, { able = true } })
end)

osr.test("energy_drain: a corpse that is due to rise on the road does not stop the journey", function(t)
  t:adventure { town = { name = "Home", travel = "2 days" }, levels = { ["1"] = crypt.level() } }
  local ann = t:character { hp = 60 }
  t:character { hp = 60 }
  t:enter()
  strike(t, t:monster("wraith"), ann)
  game:end_encounter()
  t:send("travel_to_town")
  t:expect({ game.mode, ann.death.permanent }, { "town", true })
end)

osr.test("strength_drain: each hit counts, and wears off by itself", function(t)
  local ann = t:character { hp = 60, str = 12 }
  local shadow = t:monster("shadow")
  for _ = 1, 3 do strike(t, shadow, ann) end
  t:expect(ann.str, 9)
  ann:effect("strength_drain"):release()
  t:expect(ann.str, 10)
end)

osr.test("undead: a cobra's venom does not blind it", function(t)
  t:character()
  local zombie, orc, cobra = t:monster("zombie"), t:monster("orc"), t:monster("spitting_cobra")
  for _, victim in ipairs { zombie, orc } do
    crypt.doom(victim)
    strike(t, cobra, victim)
  end
  t:expect({ zombie:is("blind"), orc:is("blind") }, { false, true })
end)

for _, id in ipairs { "swamp_termite", "cave_locust" } do
  osr.test("undead: the poison of a " .. id .. " does not stun it", function(t)
    t:character { hp = 900 }:attach("invisible")
    local zombie = t:monster("zombie", { hp = 900 })
    t:monster(id):attach { set = { morale = 12 }, modify = { attack = 30 } }
    zombie:join("party")
    crypt.doom(zombie)
    crypt.muzzle(zombie)
    for _ = 1, 12 do t:round() end
    t:expect({ #t:events("action_taken") > 0, zombie:is("stunned") }, { true, false })
  end)
end
