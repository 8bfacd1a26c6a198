local halls = {
  levels = { ["1"] = {
    map = "+---+---+---+\n| @   1 | 2 |\n+   +---+---+\n| 3 |\n+---+",
    areas = { ["1"] = "A hall.", ["2"] = "A vault.", ["3"] = "A closet." },
    wandering = { chance = 0 },
  } },
}

---@param t Test
---@param sheet table
---@return Creature
local function explorer(t, sheet)
  t:adventure(halls)
  sheet.class, sheet.level, sheet.hp = sheet.class or "magic_user", sheet.level or 12, 90
  local who = t:character(sheet)
  t:enter()
  return who
end

---@param what string
---@return Creature[]
local function allies(what) return game:find { side = "party", only = what } end

osr.test("animate_dead: raises the fallen, up to the caster's level in Hit Dice, until dispelled", function(t)
  local mab = explorer(t, { level = 9, spells = { "animate_dead", "animate_dead" } })
  t:expect(t:send("cast_spell", { source = mab, spell = "animate_dead" }), { reason = "There are no corpses here." })
  for _, gnoll in ipairs(t:monster("gnoll", { count = 4 }).group) do gnoll:kill() end
  t:send("wait")
  local left = #game.cell.corpses
  t:send("cast_spell", { source = mab, spell = "animate_dead", args = { as = "zombie" } })
  t:expect(allies("zombie"), { { hd = 3, ac = 8 }, { hd = 3 }, { hd = 3 } })
  t:expect(#game.cell.corpses, left - 3)
  mab:cast("dispel_magic", { targets = { allies("zombie")[1] } })
  t:expect(#allies("zombie"), 2)
end)

osr.test("animate_dead: a companion's corpse is used only on request, as 1 Hit Die", function(t)
  local mab = t:character { class = "magic_user", level = 9, spells = "animate_dead" }
  local ann = t:character { level = 5 }
  ann:kill()
  t:expect(t:send("cast_spell", { source = mab, spell = "animate_dead" }), { accepted = false })
  t:send("cast_spell", { source = mab, spell = "animate_dead", args = { companions = true } })
  t:expect(allies("skeleton"), { { hd = 1, ac = 7 } })
  t:expect(ann.death, { permanent = true })
end)

osr.test("conjure_elemental: needs its element, comes once a day, and can be dismissed", function(t)
  local mab = explorer(t, { spells = { "conjure_elemental", "conjure_elemental" } })
  t:expect(t:send("cast_spell", { source = mab, spell = "conjure_elemental", args = { element = "water" } }), { reason = "There is too little water here." })
  t:send("cast_spell", { source = mab, spell = "conjure_elemental", args = { element = "earth" } })
  t:send("move_party", { direction = "east" })
  t:expect(allies("earth_elemental_greater"), { { hd = 16 } })
  t:expect(mab, { movement = 60 })
  t:send("take_action", { source = mab, action = "dismiss" })
  t:expect({ game.mode, #allies("monster") }, { "exploring", 0 })
  t:expect(t:send("cast_spell", { source = mab, spell = "conjure_elemental", args = { element = "earth" } }), { reason = "That plane answers only once a day." })
end)

osr.test("conjure_elemental: turns on a caster whose attention slips", function(t)
  local mab = explorer(t, { spells = { "conjure_elemental", "shield" } })
  local ogre = t:monster("ogre", { hp = 200, distance = 400 })
  t:round { source = mab, spell = "conjure_elemental", args = { element = "earth" } }
  local elemental = allies("monster")[1]
  t:round { source = mab, action = "move", target = ogre, move = "close" }
  t:expect(elemental, { side = "party" })
  t:round { source = mab, spell = "shield" }
  t:expect(elemental, { side = "monsters" })
  t:round()
  t:expect_event("attack_rolled", { attacker_id = elemental, defender_id = mab })
end)

osr.test("conjure_elemental: breaks free when the caster is hurt outside battle", function(t)
  local mab = explorer(t, { spells = "conjure_elemental" })
  mab:damage(1)
  t:send("cast_spell", { source = mab, spell = "conjure_elemental", args = { element = "earth" } })
  local elemental = allies("monster")[1]
  t:expect(elemental, { side = "party" })
  mab:damage(1)
  t:expect(elemental, { side = "monsters" })
end)

for _, element in ipairs { "air", "earth", "fire", "water" } do
  local id = "elemental_summoning_device_" .. element
  osr.test(id .. ": once prepared, brings a 12 HD elemental once a day", function(t)
    local ann = explorer(t, { class = "fighter", carried = id })
    local prepare, summon = { source = ann, item = ann:has(id), mode = "prepare" }, { source = ann, item = ann:has(id), mode = "summon" }
    t:expect(t:send("use_item", summon), { accepted = false })
    local began = game.round
    t:send("use_item", prepare)
    t:expect(game.round - began >= 60, true)
    t:send("use_item", summon)
    t:expect(allies(element .. "_elemental_intermediate"), { { hd = 12 } })
    t:send("take_action", { source = ann, action = "dismiss" })
    t:send("use_item", prepare)
    t:expect(t:send("use_item", summon), { code = "rule.used_up" })
  end)
end

osr.test("invisible_stalker/cast: hunts its quarry, and leaves when that is dead", function(t)
  local mab = explorer(t, { spells = "invisible_stalker" })
  t:monster("zombie", { hp = 90 })
  local quarry = t:monster("zombie", { hp = 1 })
  t:round { source = mab, spell = "invisible_stalker", target = quarry }
  t:expect(#allies("invisible_stalker_monster"), 1)
  t:dice { attack = 19 }
  t:round()
  t:expect({ quarry.alive, #allies("monster") }, { false, 0 })
end)

osr.test("invisible_stalker/cast: guards a place, and can be banished", function(t)
  local mab = explorer(t, { spells = "invisible_stalker" })
  t:send("cast_spell", { source = mab, spell = "invisible_stalker", mode = "guard" })
  t:send("move_party", { direction = "east" })
  t:expect(#allies("monster"), 0)
  t:send("move_party", { direction = "west" })
  t:dice { save = 1 }
  mab:cast("dispel_evil", { mode = "banish", targets = allies("monster") })
  t:expect_event("creature_vanished", {}, 1)
end)

osr.test("invisible_stalker/cast: fetches what was left behind", function(t)
  local mab = explorer(t, { spells = "invisible_stalker" })
  game.cell:drop("crowbar")
  t:send("move_party", { direction = "east" })
  t:answer("Crowbar")
  t:send("cast_spell", { source = mab, spell = "invisible_stalker", mode = "fetch" })
  game:pass_time("1 turn")
  t:expect(mab, { items = { "crowbar" } })
  t:expect(#game.away, 0)
end)

osr.test("invisible_stalker/freeform: the referee reads the mission", function(t)
  local mab = explorer(t, { spells = "invisible_stalker" })
  t:answer("it sets off on the mission")
  t:send("cast_spell", { source = mab, spell = "invisible_stalker", mode = "freeform", args = { mission = "haunt the baron" } })
  t:expect_event("question_answered", { prompt = "An invisible stalker is bound: haunt the baron. What does it do?" })
  t:expect(game.away, { { monster = "invisible_stalker_monster" } })
end)

osr.test("sticks_to_snakes: venomous snakes take orders, and go on death or after 6 turns", function(t)
  local mab = explorer(t, { class = "cleric", spells = "sticks_to_snakes" })
  t:dice { sticks_to_snakes = { 1, 2 } }
  t:send("cast_spell", { source = mab, spell = "sticks_to_snakes" })
  local snakes = allies("monster")
  t:expect(snakes, { { hd = 1, ac = 6 }, { hd = 1 } })
  snakes[2]:kill()
  t:expect_event("creature_vanished", { target_id = snakes[2] })
  local ogre = t:monster("ogre", { hp = 30 })
  t:dice { attack = 20, save = 1 }
  t:round { source = snakes[1], action = "attack", target = ogre, move = "close" }
  t:expect(ogre, { alive = false })
  game:pass_time("6 turns")
  t:expect(#allies("monster"), 0)
end)

osr.test("ring_of_djinni_summoning: a djinni serves for a day, once a day, whoever has the ring", function(t)
  local ann = explorer(t, { class = "fighter", equipped = "ring_of_djinni_summoning" })
  local ring = { source = ann, item = ann:has("ring") }
  t:send("use_item", ring)
  t:expect(t:send("use_item", ring), { accepted = false })
  t:send("unequip_item", ring)
  local djinni, ogre = allies("djinni_lesser")[1], t:monster("ogre", { hp = 1 })
  t:dice { attack = 19 }
  t:round { source = djinni, action = "attack", target = ogre, move = "close" }
  t:expect(ogre, { alive = false })
  t:send("travel_to_town")
  game:pass_time("1 day")
  t:expect(#allies("monster"), 0)
end)

---@param t Test
---@param days integer
local function wait_in_town(t, days)
  t:send("travel_to_town")
  for left = days, 1, -28 do game:pass_time(math.min(left, 28) .. " days") end
  t:enter()
end

osr.test("efreeti_bottle: serves its opener alone, once a day for 101 days", function(t)
  local ann, bo = t:character { carried = "efreeti_bottle" }, t:character()
  local bottle = assert(ann:has("efreeti_bottle"))
  t:enter()
  t:send("use_item", { source = ann, item = bottle })
  t:expect(#allies("efreeti_lesser"), 1)
  t:expect(t:send("use_item", { source = ann, item = bottle }), { code = "rule.used_up" })
  wait_in_town(t, 100)
  t:expect(t:send("use_item", { source = bo, item = bo:receive(bottle) }), { reason = "The efreeti serves only the one who freed it." })
  t:send("use_item", { source = ann, item = ann:receive(bottle) })
  wait_in_town(t, 1)
  t:expect(t:send("use_item", { source = ann, item = bottle }), { reason = "The bottle is empty." })
end)

osr.test("efreeti_bottle: the efreeti's death ends its service", function(t)
  local ann = t:character { carried = "efreeti_bottle" }
  t:enter()
  t:send("use_item", { source = ann, item = ann:has("efreeti_bottle") })
  allies("efreeti_lesser")[1]:kill()
  wait_in_town(t, 1)
  t:expect(t:send("use_item", { source = ann, item = ann:has("efreeti_bottle") }), { reason = "The bottle is empty." })
end)
