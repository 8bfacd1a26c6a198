local afield, lairs = osr.import("afield"), osr.import("lairs")

---Meets one roll on a table, and walks away. It returns the first who was met, as its monster or class.
---@param t Test
---@param id string
---@param dice table
---@return string
local function meet(t, id, dice)
  t:dice(dice)
  game:encounter(game:roll_wanderers(id))
  local met = t:events("encounter_started")
  game:end_encounter()
  return met[#met].monster_name
end

-- For each terrain, the sub-table of each roll of the d8.
local columns = {
  barren = "barren_animal dragon dragon barren_flyer barren_human barren_humanoid barren_humanoid unusual",
  city = "city_human city_human city_human city_human city_human city_human settled_humanoid undead",
  clear = "clear_animal clear_animal dragon flyer clear_human clear_humanoid insect unusual",
  desert = "desert_animal desert_animal dragon desert_flyer desert_human desert_human desert_humanoid undead",
  forest = "forest_animal forest_animal dragon flyer forest_human forest_humanoid insect unusual",
  jungle = "jungle_animal jungle_animal dragon flyer jungle_human jungle_humanoid insect insect",
  lake = "lake_animal dragon flyer lake_human lake_humanoid insect lake_swimmer lake_swimmer",
  ocean = "dragon flyer ocean_human ocean_swimmer ocean_swimmer ocean_swimmer ocean_swimmer ocean_swimmer",
  settled = "settled_animal dragon flyer settled_human settled_human settled_human settled_humanoid insect",
  swamp = "dragon flyer swamp_human swamp_humanoid insect swamp_swimmer undead undead",
}

local sub_tables = { prehistoric_animal = true }

for terrain, column in pairs(columns) do
  for sub_table in string.gmatch(column, "%S+") do sub_tables[sub_table] = true end
  osr.test("encounter_by_terrain: each roll for " .. terrain .. " leads to its sub-table", function(t)
    afield.start(t)
    local d8 = 0
    for sub_table in string.gmatch(column, "%S+") do
      d8 = d8 + 1
      t:dice { [sub_table] = 12 }
      local wanted = game:roll_wanderers(sub_table).name
      t:dice { [terrain] = d8, [sub_table] = 12 }
      t:expect(game:roll_wanderers(terrain).name, wanted)
    end
  end)
end

osr.test("encounter_by_terrain: a day in a forest brings what its two dice name", function(t)
  afield.start(t, { terrain = "forest", checks = 1 })
  t:dice { wilderness_monsters = { 1, 1 }, forest = 1, forest_animal = 10 }
  t:send("travel", { direction = "north" })
  t:expect_event("encounter_started", { monster_name = "Unicorn" })
end)

for sub_table in pairs(sub_tables) do
  for d12 = 1, 12 do
    osr.test("encounter_subtables: " .. sub_table .. " " .. d12 .. " can be met, and fights a round", function(t)
      afield.start(t, { sheet = { level = 14, hp = 5000 } })
      if sub_table == "undead" then game:pass_time("13 hours") end
      t:dice { [sub_table] = d12, surprise = { 6, 6 } }
      game:encounter { table = sub_table }
      t:expect_event("encounter_started", {}, 1)
      t:round()
    end)
  end
end

for id, party in pairs {
  high_level_cleric = { leader = "cleric", levels = { 7, 12 }, size = { 3, 8 } },
  high_level_fighter = { leader = "fighter", levels = { 7, 10 }, size = { 3, 9 } },
  high_level_magic_user = { leader = "magic_user", levels = { 7, 10 }, size = { 3, 9 } },
} do
  osr.test("encounter_subtables: a " .. id .. " leads a party of lower levels", function(t)
    afield.start(t)
    for _ = 1, 8 do meet(t, id, { reaction = 12 }) end
    for _, met in ipairs(t:events("npc_party_spawned")) do
      local level, size = met.levels[1], #met.levels
      t:expect(met.class_ids[1], party.leader)
      t:expect(level >= party.levels[1] and level <= party.levels[2], true)
      t:expect(size >= party.size[1] and size <= party.size[2], true)
      for i = 2, size do t:expect(met.levels[i] <= 6, true) end
    end
  end)
end

for natural, mounted in pairs { [75] = true, [76] = false } do
  osr.test("three in four parties of experts ride, on " .. natural, function(t)
    afield.start(t)
    local rivals = afield.meet(t, { adventurers = "expert" }, { open_country = natural })
    t:expect(rivals[1]:is("riding"), mounted)
  end)
end

osr.test("encounter_aerial: a party in the air over a swamp meets a flyer", function(t)
  local ann = afield.start(t, { terrain = "swamp", checks = 1 })
  ann:attach("aloft")
  t:dice { wilderness_monsters = { 1, 1 }, flyer = 3 }
  t:send("travel", { direction = "north" })
  t:expect_event("encounter_started", { monster_name = "Griffon" })
end)

osr.test("encounter_lost_world: in a prehistoric region an animal is one of another age, and the rest are as ever", function(t)
  afield.start(t, { tags = "prehistoric", checks = 1 })
  t:dice { wilderness_monsters = { 1, 1 }, clear = 1, prehistoric_animal = 10 }
  t:send("travel", { direction = "north" })
  t:expect_event("encounter_started", { monster_name = "Triceratops" })
  game:end_encounter()
  t:expect(meet(t, "clear", { clear = 6, clear_humanoid = 8 }), "Ogre")
end)

---@param id string
local function count(id) return #game:find { side = "monsters", only = id } end

osr.test("wilderness_numbers: wandering gnolls are the bracketed 3d6", function(t)
  afield.start(t, { checks = 1 })
  t:dice { wilderness_monsters = { 1, 1 }, clear = 6, clear_humanoid = 4, gnoll = 18 }
  t:send("travel", { direction = "north" })
  t:expect(count("gnoll"), 18)
end)

osr.test("wilderness_numbers: in a dungeon a row with no count is one monster", function(t)
  t:character { hp = 500 }
  t:enter()
  game:encounter { monster = "gnoll" }
  t:expect(count("gnoll"), 1)
end)

osr.test("wilderness_numbers: wanderers found in their lair are five times as many, and have their hoard", function(t)
  local ann = afield.start(t)
  local ogres = afield.meet(t, { monster = "ogre", lair = true }, { ogre = 3 })
  t:expect({ #ogres, game.met }, { 15, "lair" })
  t:send("engage_battle")
  for _, ogre in ipairs(ogres) do ogre:escape() end
  t:send("take_treasure", { feature_id = "pile", recipient = ann })
  t:expect(ann.coins > 0, true)
end)

osr.test("wilderness_numbers: the hoard stays with them if the party leaves", function(t)
  afield.start(t)
  afield.meet(t, { monster = "ogre", lair = true }, { reaction = 12 })
  t:send("evade")
  t:expect(game.cell.treasure, {})
end)

osr.test("wilderness_numbers: one in twenty who keep a hoard are found at home, and no others", function(t)
  afield.start(t)
  local homes = { ogre = 0, boar = 0 }
  for _ = 1, 200 do
    t:dice { clear = { 6, 1 }, clear_humanoid = 8, clear_animal = 1 }
    if game:roll_wanderers("clear").lair then homes.ogre = homes.ogre + 1 end
    if game:roll_wanderers("clear").lair then homes.boar = homes.boar + 1 end
  end
  t:expect({ homes.ogre >= 3, homes.ogre <= 20, homes.boar }, { true, true, 0 })
end)

---@param t Test
---@param monster string
local function visit_lair(t, monster)
  afield.start(t, { hexes = { ["1615"] = { encounter = { monster = monster, lair = true, stance = "hostile" } } } })
  t:dice { surprise = { 6, 6 } }
  t:send("travel", { direction = "north" })
end

osr.test("wilderness_numbers: a lair keyed to a hex holds five times the bracketed figure", function(t)
  visit_lair(t, "tyrannosaurus_rex")
  t:expect(count("tyrannosaurus_rex"), 5)
end)

osr.test("wilderness_numbers: such a lair can hold more than a hundred, and has its king", function(t)
  visit_lair(t, "goblin")
  t:expect({ count("goblin") > 113, count("leader") }, { true, 1 })
end)

osr.test("wilderness_numbers: a lair in a dungeon holds the bracketed figure, and its hoard", function(t)
  lairs.build(t, { encounter = { monster = "ogre", lair = true, stance = "friendly" } })
  t:character()
  lairs.walk_in(t)
  t:expect({ count("ogre") >= 2, count("ogre") < 10 }, { true, true })
  t:expect_event("hoard_generated", { treasure_types = { "C" } }, 1)
end)
