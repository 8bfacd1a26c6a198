local country = osr.import("country")

local function hexes_entered(t) return #t:events("location_entered", { location_kind = "hex" }) end

osr.test("travel_day: the course, straying, monsters and the land come in order, and then rations, spells and rest", function(t)
  country.of(t, "clear", { params = { checks_per_day = 1 } })
  local mage = t:character { class = "magic_user", spells = "sleep", carried = { "waterskin", "rations_iron" } }
  t:dice { overland_travel = { 6, 5 }, wilderness_monsters = 4 }
  t:send("travel", { to = "0501" })
  local order = {}
  for _, e in ipairs(t:events("dice_rolled")) do table.insert(order, e.total) end
  t:expect(order, { 6, 5, 4 })
  t:expect(hexes_entered(t), 5)
  t:expect(game.round, country.day)
  t:expect_event("exploration.provisions.consumed", { kind = "food" }, 1)
  t:expect_event("exploration.rest.rested", { kind = "night" }, 1)
  t:send("prepare_spells", { source = mage, selections = { { spell_id = "sleep" } } })
end)

for rate, armour in pairs { [120] = {}, [90] = { "leather" }, [60] = { "plate_mail" } } do
  osr.test("overland_miles: at " .. rate .. "' a day's march is a fifth as many miles", function(t)
    country.of(t, "clear")
    country.walker(t)
    t:character { equipped = armour }
    t:expect(country.march(t), rate / 5)
  end)
end

for _, terrain in ipairs { "barren", "desert", "forest", "hills" } do
  osr.test("terrain_third_slower: three days in " .. terrain .. " make 48 miles, with part hexes carried over", function(t)
    country.of(t, terrain)
    country.walker(t)
    t:expect({ country.march(t), country.march(t), country.march(t) }, { 12, 18, 18 })
  end)
end

for _, terrain in ipairs { "jungle", "mountains", "swamp" } do
  osr.test("terrain_half_speed: a day in " .. terrain .. " makes 12 miles", function(t)
    country.of(t, terrain)
    country.walker(t)
    t:expect(country.march(t), 12)
  end)
end

for terrain, reached in pairs { clear = "0524", forest = "0526", mountains = "0527" } do
  osr.test("road_bonus: a road adds half to the miles in " .. terrain, function(t)
    country.of(t, terrain, { region = { roads = "0530-0501" } })
    country.walker(t)
    t:send("travel", { to = "0501" })
    t:expect(game.hex.id, reached)
  end)
end

osr.test("forced_march: it adds half to the day's miles, and the whole next day is rest", function(t)
  country.of(t, "clear")
  country.walker(t)
  t:send("go_outside")
  t:send("force_march")
  t:expect(country.march(t), 36)
  t:expect(t:send("travel", { direction = "north" }), { code = "travel.must_rest" })
  t:send("rest", { kind = "night" })
  t:expect(t:send("hunt"), { code = "travel.must_rest" })
  t:send("rest", { kind = "night" })
  t:send("rest", { kind = "night" })
  t:expect(country.march(t), 24)
end)

osr.test("weekly_rest: the seventh day running costs 1 on attack and damage, until a day is taken off", function(t)
  country.of(t, "swamp")
  local ann = t:character { hp = 30, max_hp = 30 }
  for _ = 1, 6 do country.march(t) end
  t:expect(ann:is("footsore"), false)
  country.march(t)
  local ogre = t:monster("ogre", { hp = 20 })
  t:dice { attack = 19, damage = 2 }
  t:round { source = ann, target = ogre }
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = -1 })
  t:expect(ogre.hp, 19)
  game:end_encounter()
  t:send("rest", { kind = "day" })
  t:expect(ann:is("footsore"), false)
end)

osr.test("weekly_rest: a day off starts the count again", function(t)
  country.of(t, "swamp")
  local ann = country.walker(t)
  for _ = 1, 6 do country.march(t) end
  t:send("rest", { kind = "day" })
  for _ = 1, 6 do country.march(t) end
  t:expect(ann:is("footsore"), false)
end)

local straying = { clear = 1, grassland = 1, barren = 2, hills = 2, mountains = 2, forest = 2, desert = 3, jungle = 3, swamp = 3 }
for terrain, chance in pairs(straying) do
  for _, roll in ipairs { chance, chance + 1 } do
    osr.test("lost_chance: a " .. roll .. " in " .. terrain, function(t)
      country.of(t, terrain)
      country.walker(t)
      t:dice { overland_travel = { 6, roll } }
      t:send("travel", { direction = "north" })
      t:expect(game.astray ~= nil, roll == chance)
    end)
  end
end

local safe_ways = {
  ["along a road"] = { roads = "0530-0520" },
  ["along a river"] = { rivers = "0530-0520" },
  ["toward a landmark"] = { hexes = { ["0528"] = { name = "The Spire", tags = "landmark" } } },
}
for name, region in pairs(safe_ways) do
  osr.test("lost_never: there is no roll " .. name, function(t)
    country.of(t, "swamp", { region = region })
    country.walker(t)
    t:send("travel", { to = "0528" })
    t:expect({ game.hex.id, #t:events("dice_rolled") }, { "0528", 1 }) -- which is for foraging
  end)
end

osr.test("lost_never: there is no roll with a guide", function(t)
  country.of(t, "swamp")
  country.walker(t):attach { kind = "local_knowledge", tags = "guide" }
  t:send("travel", { to = "0528" })
  t:expect({ game.hex.id, #t:events("dice_rolled") }, { "0528", 1 })
end)

osr.test("lost_effect: the party goes off on another bearing, and is told nothing", function(t)
  country.of(t, "clear")
  country.walker(t)
  t:dice { overland_travel = { 6, 1, 2 } }
  t:send("travel", { to = "0527" })
  t:expect({ game.hex.id, game.astray and game.astray.id }, { "0527", "0828" })
  t:expect({ t:shows("0527"), t:shows("0828"), #t:events("way_found") }, { true, false, 0 })
end)

osr.test("lost_effect: a morning's good roll shows the party where it is, and its guesswork is rubbed out", function(t)
  country.of(t, "clear")
  country.walker(t)
  t:dice { overland_travel = { 6, 1, 1, 6, 2 } }
  t:send("travel", { to = "0501" })
  t:expect(t:shows("0526"), true)
  t:send("travel", { to = "0501" })
  t:expect_event("way_found", { hex = "0128", believed = "0526" })
  t:expect({ game.hex.id, game.astray == nil, t:shows("0526") }, { "0128", true, false })
end)

osr.test("lost_effect: a party that misses what it was making for knows that it is lost", function(t)
  country.of(t, "clear", { region = { hexes = { ["0528"] = { name = "The Well", encounter = "ogre" } } } })
  country.walker(t)
  t:dice { overland_travel = { 6, 1, 2 } }
  t:send("travel", { to = "0528" })
  t:expect({ game.hex.id, game.astray == nil, game.mode }, { "0729", true, "exploring" })
end)

for roll, found in pairs { 4, 0 } do
  osr.test("foraging: a " .. roll .. " on the march finds food for " .. found, function(t)
    country.of(t, "clear", { params = { foraging = 1 }, region = { roads = "0530-0520" } })
    local ann = t:character()
    t:dice { overland_travel = roll == 1 and { 1, 4 } or 2 }
    t:send("travel", { direction = "north" })
    t:expect(country.food(ann), found)
  end)
end

osr.test("hunting: it takes the day, finds game on a 1, and monsters are rolled for too", function(t)
  country.of(t, "forest", { params = { checks_per_day = 1 } })
  local ann = t:character { carried = "waterskin" }
  t:send("go_outside")
  t:dice { hunt = { 2, 1, 10 }, wilderness_monsters = { 6, 6 } }
  t:send("hunt")
  t:expect({ game.round, game.hex.id, country.food(ann) }, { country.day, "0530", 0 })
  t:send("hunt")
  t:expect(country.food(ann), 9) -- one has been eaten
  t:expect(#t:events("rested", { kind = "day" }), 0)
end)

for terrain, sees in pairs { forest = 0, clear = 1, mountains = 2 } do
  osr.test("visibility: from " .. terrain .. " the party maps " .. sees .. " hexes ahead", function(t)
    country.of(t, terrain)
    country.walker(t)
    t:dice { overland_travel = { 6, 6 } }
    t:send("travel", { direction = "north" })
    t:expect({ t:shows("05" .. 29 - sees), t:shows("05" .. 28 - sees) }, { true, false })
  end)
end

for _, checks in ipairs { 1, 2, 4 } do
  osr.test("wilderness_check_rate: monsters are rolled for " .. checks .. " times a day", function(t)
    country.of(t, "clear", { params = { checks_per_day = checks } })
    country.walker(t)
    t:send("go_outside")
    local misses = {}
    for i = 1, 2 * checks do misses[i] = 6 end
    t:dice { wilderness_monsters = misses }
    t:send("rest", { kind = "day" })
    t:send("rest", { kind = "day" })
    t:expect(#t:events("dice_rolled"), 2 * checks)
  end)
end

local monsters = {
  city = 1, clear = 1, grassland = 1, settled = 1, barren = 2, desert = 2, forest = 2, hills = 2, jungle = 3, mountains = 3, swamp = 3,
}
for terrain, chance in pairs(monsters) do
  osr.test("wilderness_check_chance: monsters come on " .. chance .. " in 6 in " .. terrain .. ", at the hour rolled", function(t)
    country.of(t, terrain, { params = { checks_per_day = 1 } })
    t:character { level = 14, hp = 500, max_hp = 500 }
    t:send("go_outside")
    t:dice { wilderness_monsters = { chance + 1, chance, 5 } }
    t:send("rest", { kind = "day" })
    t:expect(#t:events("encounter_started"), 0)
    t:send("rest", { kind = "day" })
    t:expect({ #t:events("encounter_started"), math.floor(game.round / country.hour) }, { 1, 24 + 5 })
  end)
end

local function fly(t)
  local ann = t:character { carried = { "waterskin", "rations_iron", "broom_of_flying" } }
  t:send("go_outside")
  t:send("use_item", { source = ann, item = "broom_of_flying", target = ann })
  return ann
end

osr.test("wilderness_check_chance: in the air it is 2 in 6, whatever is below", function(t)
  country.of(t, "clear", { params = { checks_per_day = 1 } })
  fly(t)
  t:dice { wilderness_monsters = { 2, 1 } }
  t:send("travel", { to = "0501" })
  t:expect_event("encounter_started")
end)

osr.test("flying_miles: a flyer makes twice the miles of its rate, over mountains and sea alike", function(t)
  local map = string.rep("xxxxxxxxx\n~~~~~~~~~\n", 14) .. "~~~~~~~~~\nxxxxxxxxx"
  country.of(t, "mountains", { region = { map = map, terrain = { x = "mountains", ["~"] = "ocean" } } })
  t:expect(fly(t).movement, 240)
  t:send("travel", { to = "0501" })
  t:expect(game.hex.id, "0514") -- 96 miles
end)
