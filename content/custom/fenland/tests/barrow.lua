---@param t Test
---@param directions string[]
local function walk(t, directions)
  for _, direction in ipairs(directions) do t:send("move_party", { direction = direction }) end
end

osr.test("the pressure plate opens the bronze door and brings 2 skeletons, once", function(t)
  t:adventure("reeves_barrow")
  local ann = t:character { hp = 40 }
  ann:attach { light = 30 }
  t:enter()
  t:dice { surprise = 6 }
  walk(t, { "east", "south" })
  t:expect_event("encounter_started", { monster_name = "Skeleton", count = 2, distance_feet = 20 })
  t:send("engage_battle")
  for _, skeleton in ipairs(game:find { side = "monsters" }) do skeleton:kill() end
  walk(t, { "north", "south" })
  t:expect_event("encounter_started", {}, 1)
  t:expect_event("narrated", {}, 1)
  t:send("place_party", { location = { kind = "dungeon", dungeon_id = "reeves_barrow", level_number = 1, position = { 3, 1 }, facing = "east" } })
  walk(t, { "east" })
  t:expect(game, { area = "3" })
end)

---Walks a torchbearer into the vault.
---@param t Test
---@return Creature
local function trapped(t)
  t:adventure("reeves_barrow")
  local ann = t:character { hp = 20, str = 12, carried = { "torch", "tinder_box" } }
  t:enter()
  t:dice { skill = 1 }
  t:send("light_source", { source = ann, item = "torch" })
  walk(t, { "south" })
  t:expect(t:offers("turn_wheel"), false)
  t:send("open_door", { direction = "south" })
  walk(t, { "south" })
  return ann
end

osr.test("entering the vault shuts and locks its door", function(t)
  trapped(t)
  t:expect(t:send("move_party", { direction = "north" }), { accepted = false })
  t:expect(t:send("open_door", { direction = "north" }), { code = "exploration.door.locked" })
end)

osr.test("the water rises a foot a turn, drowns torches at 4 feet and characters from 6", function(t)
  local ann = trapped(t)
  t:send("advance_time", { n = 3, unit = "turn" })
  t:expect(t:events("water_rose"), { { feet = 1 }, { feet = 2 }, { feet = 3 } })
  t:expect(game, { lit = true })
  t:send("advance_time", { n = 1, unit = "turn" })
  t:expect(game, { lit = false })
  t:send("advance_time", { n = 1, unit = "turn" })
  t:expect_event("saving_throw_rolled", {}, 0)
  t:dice { save = { 1, 20 }, damage = 5 }
  t:send("advance_time", { n = 2, unit = "turn" })
  t:expect_event("saving_throw_rolled", { category = "death" }, 2)
  t:expect(ann, { hp = 15 })
end)

osr.test("the wheel takes a turn, and on d20 at or under STR drains and unlocks the vault", function(t)
  local ann = trapped(t)
  t:expect(t:offers("turn_wheel"), true)
  t:dice { skill = 13 }
  t:send("turn_wheel", { source = ann })
  t:expect_event("water_rose", {}, 1)
  t:expect(t:send("open_door", { direction = "north" }), { accepted = false })
  t:dice { skill = { 12, 6 } } -- the second is the wandering check
  t:send("turn_wheel", { source = ann })
  t:send("advance_time", { n = 3, unit = "turn" })
  t:expect_event("water_rose", {}, 2)
  t:send("open_door", { direction = "north" })
  walk(t, { "north" })
  t:expect(t:send("turn_wheel", { source = ann }), { code = "rule.not_here" })
end)
