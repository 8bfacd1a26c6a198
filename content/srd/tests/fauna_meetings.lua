-- How beasts are met, and how they are left.
local fauna = osr.import("fauna")

local elf = { class = "elf", hp = 200 }

for _, case in ipairs {
  { "crab_spider", 4 }, { "horned_chameleon", 5 }, { "robber_fly", 4 }, { "robber_fly", 2, "open_sky" },
  { "tiger", 2 }, { "tiger", 4, "vegetation" }, { "toad_giant", 3 },
} do
  osr.test("surprise: " .. case[1] .. " has " .. case[2] .. " in 6", function(t)
    fauna.hall(t, { tags = case[3] }, elf)
    t:dice { surprise = 6 }
    game:encounter { monster = case[1] }
    t:expect_event("surprise_rolled", { side = "party", threshold = case[2] })
  end)
end

osr.test("drop_from_above: a gecko falls on the rear rank of a surprised party", function(t)
  local _, _, cy = fauna.hall(t, nil, elf, elf, elf)
  t:dice { surprise = 1, reaction = 12, drop_from_above = 3, attack = 1 }
  game:encounter { monster = "gecko" }
  t:expect(cy.rank, 2)
  t:expect_event("attack_rolled", { defender_id = cy }, 1)
  t:expect(fauna.foes()[1].in_melee, true)
end)

osr.test("camouflage: a rockfish passes for a rock, until it is touched", function(t)
  t:dice { camouflage = 70 }
  local ann = fauna.hall(t, { encounter = { monster = "giant_rockfish", aware = true, stance = "indifferent" } })
  t:expect(game.mode, "exploring")
  t:expect_event("narrated", { text = "You see a knobbly rock." })
  t:expect(t:shows("rockfish"), false)
  t:expect_event("creature_vanished", {}, 0)
  t:dice { attack = { 2, 2, 2, 2 }, damage = { 1, 1, 1, 1 }, save = { 20, 20, 20, 20 } }
  t:send("take_action", { source = ann, action = "touch" })
  t:expect(ann, { hp = 56 })
end)

for name, disturb in pairs {
  searched = function(t, ann) t:send("search", { source = ann, kind = "secret_doors" }) end,
  neared = function(t) t:send("move_party", { direction = "east" }) end,
} do
  osr.test("camouflage: a locust is met with surprise once it is " .. name, function(t)
    t:dice { camouflage = 1 }
    local ann = fauna.hall(t, { encounter = { monster = "cave_locust", stance = "indifferent" } }, elf)
    ann:attach { light = 30, tags = "light" }
    t:expect(game.mode, "exploring")
    disturb(t, ann)
    t:expect(#fauna.foes(), 1)
    t:expect_event("surprise_rolled", { side = "party", threshold = 6 })
  end)
end

osr.test("camouflage: it may be seen for what it is", function(t)
  t:dice { camouflage = 51 }
  fauna.hall(t, { encounter = { monster = "cave_locust", stance = "indifferent" } })
  t:expect(game.mode, "encounter")
end)

for _, case in ipairs {
  { "crab_giant", "battle" }, { "driver_ant", "battle" }, { "scorpion_giant", "battle" }, { "triceratops", "battle" },
  { "shrew_giant", "encounter" }, { "shrew_giant", "battle", true }, { "killer_bee", "encounter" }, { "killer_bee", "battle", true },
} do
  osr.test("attacks_on_sight: " .. case[1] .. (case[3] and " at home" or "") .. " leads to " .. case[2], function(t)
    local rolls = case[2] == "encounter"
    t:dice { surprise = 6, reaction = rolls and 12 or nil }
    fauna.hall(t, { encounter = { monster = case[1], aware = true, hoard = case[3] } }, elf)
    t:expect(game.mode, case[2])
    t:expect_event("reaction_rolled", {}, rolls and 1 or 0)
  end)
end

osr.test("attacks_on_sight: an ape threatens for a round in its lair", function(t)
  t:dice { surprise = 6 }
  fauna.hall(t, { encounter = { monster = "ape_white", aware = true, hoard = true } }, elf)
  t:expect(game, { mode = "encounter", stance = "hostile" })
  t:send("wait")
  t:expect(game.mode, "battle")
end)

for id, stays in pairs { black_bear = true, draft_horse = false } do
  osr.test("peaceable: " .. id .. " starts nothing", function(t)
    fauna.hall(t, nil, elf)
    t:dice { surprise = 6, reaction = 2 }
    game:encounter { monster = id }
    t:expect(game.stance, "indifferent")
    t:send("engage_battle")
    t:expect(fauna.foes()[1]:can("standing_ground"), stays)
  end)
end

osr.test("erratic: a calm camel bites one round in six", function(t)
  fauna.hall(t, nil, elf)
  t:dice { surprise = 6, reaction = 12, erratic = { 2, 1 }, attack = 1 }
  game:encounter { monster = "camel" }
  t:send("wait")
  t:expect_event("attack_rolled", {}, 0)
  t:send("wait")
  t:expect_event("attack_rolled", {}, 1)
  t:expect(game.mode, "battle")
end)

osr.test("relentless_pursuit: a cat chases even from a friendly meeting", function(t)
  fauna.hall(t, nil, elf)
  t:dice { surprise = 6, reaction = 12 }
  game:encounter { monster = "panther" }
  t:send("evade")
  t:expect_event("encounter.evasion.pursuit")
end)

for hurt, code in pairs { [0] = "encounter.evasion.succeeded", [1] = "encounter.evasion.pursuit" } do
  osr.test("relentless_pursuit: a slow swarm that has lost " .. hurt .. " hp", function(t)
    t:character()
    local swarm = t:monster("insect_swarm_2", { hp = 9, distance = 30 })
    swarm:set_hp(9 - hurt)
    t:send("evade")
    t:expect_event(code)
  end)
end

osr.test("relentless_pursuit: a weasel that is outrun tracks the party to its rest", function(t)
  local ann = fauna.hall(t, nil, elf)
  ann:attach { multiply = { movement = 2 } }
  local weasel = t:monster("weasel_giant", { distance = 30 })
  t:send("evade")
  for _ = 2, 30 do t:send("wait") end
  t:expect(game.mode, "exploring")
  t:expect(weasel.away, true)
  t:send("rest", { kind = "turn" })
  t:expect(game.met, "returning")
end)

for roll, met in pairs { [2] = "returning", [3] = false } do
  osr.test("stalker: lions follow on a 1 or 2, and this is a " .. roll, function(t)
    fauna.hall(t, nil, elf)
    t:dice { stalker = roll, surprise = 6, reaction = 12 }
    game:encounter { monster = "lion", count = 2 }
    fauna.part(t)
    t:send("rest", { kind = "turn" })
    t:expect(game.met, met)
    t:expect(#fauna.foes(), met and 2 or 0)
  end)
end

for _, case in ipairs { { "cave_bear", 1, 0 }, { "cave_bear", 0, 2 }, { "large_crocodile", 1, 2 }, { "large_crocodile", 1, 0, "water" } } do
  osr.test("drawn_by_scent: " .. case[1] .. " is surprised on " .. case[3] .. " by one who has lost " .. case[2], function(t)
    local ann = fauna.hall(t, { abilities = case[4] }, elf)
    ann:set_hp(200 - case[2])
    t:dice { surprise = { 6, 6 }, reaction = 12 }
    local beast = game:spawn { monster = case[1], distance = 100 }[1]
    t:expect_event("surprise_rolled", { side = "monsters", threshold = case[3] })
    t:expect(beast.position < 100, case[3] == 0)
  end)
end

osr.test("herd_makeup: one in four is a male, and the rest flee", function(t)
  fauna.hall(t, nil, elf)
  t:dice { hit_points = { 8, 8, 8, 8 }, herd_makeup = 3, surprise = 6, reaction = 12 }
  game:encounter { monster = "small_herd_animal_1", count = 4 }
  local herd = fauna.foes()
  t:expect(herd, { { hp = 11 }, { hp = 8 }, { hp = 8 }, { hp = 4 } })
  t:send("engage_battle")
  for i, beast in ipairs(herd) do t:expect(beast:can { "attacking", "standing_ground" }, i == 1) end
end)

osr.test("webs: a widow's lair holds those who close with it, until it burns", function(t)
  t:dice { surprise = 6 }
  local ann = fauna.hall(t, { encounter = { monster = "black_widow", aware = true, hoard = true, stance = "indifferent" } },
    { hp = 60, carried = { "torch", "tinder_box" } })
  local spider = fauna.foes()[1]
  t:expect(game.cell:step("east"):effect("web"), { remaining = false })
  t:expect(ann:can("moving"), true)
  spider:attach("paralysed")
  t:round { source = ann, action = "move", move = "close", target = spider }
  t:expect(ann:can("moving"), false)
  ann:damage(1, { type = "fire" })
  t:round()
  t:round()
  t:expect(game.cell:effect("web"), false)
  t:expect(ann:can("moving"), true)
end)

osr.test("glowing_glands: a fire beetle gives light, and so do its glands for some days", function(t)
  local ann = fauna.hall(t)
  local beetle = t:monster("fire_beetle")
  t:expect(game.lit, true)
  t:send("engage_battle")
  beetle:kill()
  t:expect(game, { mode = "exploring", lit = true })
  t:send("take_treasure", { feature_id = "pile" })
  t:expect(#ann.items, 3)
  t:expect(game.lit, true)
  game:pass_time("6 days")
  t:expect(game.lit, false)
end)

for id, rate in pairs { polar_bear = 120, grizzly_bear = 60, giant_piranha = 150 } do
  osr.test("special_movement: " .. id .. " moves at " .. rate .. " in water", function(t)
    fauna.hall(t, { abilities = "water" })
    t:expect(t:monster(id).movement, rate)
  end)
end

osr.test("herd_makeup: a centaurs' lair has young of 2 Hit Dice", function(t)
  fauna.hall(t, { encounter = { monster = "centaur", count = 6, hoard = true, stance = "indifferent" } })
  local fighters, young = 0, 0
  for _, centaur in ipairs(fauna.foes()) do
    fighters, young = fighters + (centaur:can("attacking") and 1 or 0), young + (centaur.hd == 2 and 1 or 0)
  end
  t:expect({ #fauna.foes(), fighters, young }, { 6, 3, 1 })
end)

osr.test("stalker: an ambusher comes back to attack, from a distance", function(t)
  fauna.hall(t, nil, elf)
  t:dice { surprise = 6 }
  local boar = game:spawn { monster = "boar", distance = 10, with = { abilities = { stalker = { ambush = true } } } }[1]
  boar:attach("trailing")
  boar:leave()
  fauna.part(t)
  t:dice { surprise = { 6, 6 }, reaction = 12 }
  t:send("rest", { kind = "turn" })
  t:expect({ game.mode, boar.position >= 30 }, { "battle", true })
end)

for _, id in ipairs { "merman", "nixie" } do
  osr.test("special_movement: deep water does not hinder a " .. id, function(t)
    local ann = fauna.hall(t, { abilities = "deep_water" })
    local swimmer = t:monster(id)
    swimmer:attack(ann)
    t:expect(swimmer.movement, 120)
    t:expect_event("attack_rolled", { modifier = 0 })
  end)
end
