-- What fabulous beasts do in battle.
local grounds = osr.import("grounds")

---@param t Test
---@param monster string
---@param options? table
---@return Creature
local function without_spells(t, monster, options)
  local beast = t:monster(monster, options)
  beast:lose { spell = beast.memorized }
  return beast
end

for dragon, element in pairs { black = "acid", blue = "lightning", green = "gas", red = "fire", white = "cold", gold = "fire" } do
  osr.test("breath_damage, breath_tactics: a " .. dragon .. " dragon opens with " .. element .. " worth its hit points", function(t)
    local ann, bo = t:character { hp = 60 }, t:character { hp = 60 }
    t:monster(dragon .. "_dragon", { hp = 40, distance = 30 })
    t:dice { save = { 20, 1 } }
    t:round()
    t:expect({ ann.hp, bo.hp }, { 40, 20 })
    t:expect_event("damage_dealt", { keys = { element } }, 2)
  end)
end

osr.test("breath_damage, breath_tactics: a gold dragon has three breaths between its two kinds", function(t)
  t:character { hp = 5000 }
  for _ = 1, 4 do without_spells(t, "gold_dragon", { hp = 10 }) end
  for _ = 1, 20 do t:round() end
  t:expect_event("saving_throw_rolled", { category = "breath" }, 4 * 3)
  t:expect_event("damage_dealt", { keys = { "gas" } })
end)

osr.test("breath_tactics: chimeras breathe only half the time, even at first", function(t)
  t:character { hp = 5000 }
  for _, chimera in ipairs(t:monster("chimera", { count = 20, distance = 30 }).group) do chimera:attach("entangled") end
  t:round()
  local breaths = #t:events("saving_throw_rolled", { category = "breath" })
  t:expect(breaths > 4 and breaths < 16, true)
end)

osr.test("breath_tactics: chimeras do not breathe on their own front rank", function(t)
  t:character { hp = 5000 }
  t:monster("chimera", { count = 4 })
  for _ = 1, 4 do t:round() end
  t:expect_event("damage_dealt", { keys = { "fire" } }, 0)
end)

osr.test("breath_damage: a hellhound breathes a die for each Hit Die now and then", function(t)
  t:character { hp = 500 }
  t:monster("hellhound_5")
  for _ = 1, 12 do t:round() end
  t:expect(#t:events("damage_dealt", { keys = { "fire" } })[1].rolls, 5)
  t:expect_event("attack_rolled")
end)

osr.test("breath_poison: a sea dragon's spit kills those who fail to save", function(t)
  local ann, bo = t:character { hp = 200 }, t:character { hp = 200 }
  t:monster("sea_dragon", { distance = 100 })
  t:dice { save = { 1, 20 } }
  t:round()
  t:expect({ ann, bo }, { { alive = false }, { hp = 200 } })
end)

for id, element in pairs { flame_salamander = "fire", frost_salamander = "cold" } do
  osr.test("damage_aura: a " .. id .. " hurts all within 20 feet", function(t)
    local ann, bo = t:character { hp = 60 }, t:character { hp = 60 }
    t:monster(id, { distance = 20 }):attach("entangled")
    bo:move(-5)
    t:dice { damage = 5 }
    t:round()
    t:expect({ ann.hp, bo.hp }, { 55, 60 })
    t:expect_event("damage_dealt", { keys = { element } })
  end)
end

for _, case in ipairs {
  { "air_elemental_lesser", "aloft", true }, { "air_elemental_lesser", "on foot", false },
  { "earth_elemental_lesser", "aloft", false }, { "earth_elemental_lesser", "on foot", true },
  { "water_elemental_lesser", "in water", true }, { "water_elemental_lesser", "on foot", false },
  { "fire_elemental_lesser", "cold", true }, { "fire_elemental_lesser", "on foot", false },
} do
  local elemental, state, extra = tostring(case[1]), case[2], case[3]
  osr.test("bonus_damage: " .. elemental .. " against one who is " .. state, function(t)
    local ann = grounds.enter(t, grounds.crossing("water"))
    if state == "in water" then grounds.step(t) end
    if state == "aloft" then ann:attach("aloft") end
    if state == "cold" then ann:attach { tags = "cold_creature" } end
    t:dice { attack = 20, damage = 3, bonus_damage = extra and 5 or nil }
    t:monster(elemental):attack(ann)
    t:expect(ann.hp, extra and 52 or 57)
  end)
end

osr.test("bonus_damage: a bronze golem's fist burns", function(t)
  local ann = t:character { hp = 60 }
  t:dice { attack = 20, damage = { 10, 4 } }
  t:monster("bronze_golem"):attack(ann)
  t:expect(ann.hp, 46)
end)

osr.test("whirlwind: the weak are thrown out of melee, and lose an action", function(t)
  local ann, bo = t:character { hp = 60 }, t:character { hp = 60, level = 2 }
  local elemental = t:monster("air_elemental_lesser")
  t:dice { save = 1 }
  t:round()
  t:expect({ ann.in_melee, bo.in_melee }, { false, true })
  t:round { source = ann, target = elemental, move = "close" }
  t:expect_event("attack_rolled", { attacker_id = ann }, 0)
  t:round { source = ann, target = elemental, move = "close" }
  t:expect_event("attack_rolled", { attacker_id = ann }, 1)
end)

for heads = 5, 12, 7 do
  osr.test("hydra_head_loss: a hydra of " .. heads .. " heads loses one for each 8 hit points", function(t)
    t:character { hp = 200 }
    t:monster("hydra_" .. heads):damage(23)
    t:round()
    t:expect_event("attack_rolled", {}, heads - 2)
  end)
end

osr.test("sees_invisible: a hellhound finds the unseen 3 rounds in 4", function(t)
  local ann = t:character { hp = 200 }
  local hound = t:monster("hellhound_3", { distance = 30 })
  ann:attach("invisible")
  t:dice { sees_invisible = { 76, 75 } }
  t:round()
  t:expect(hound:distance(ann), 30)
  t:round()
  t:expect(hound:distance(ann), 5)
end)

osr.test("sees_invisible: an amber golem always does, within 60 feet", function(t)
  local ann = t:character { hp = 200 }
  local golem = t:monster("amber_golem", { distance = 70 })
  ann:attach("invisible")
  t:expect(golem:sees(ann), false)
  golem:move(10)
  t:expect(golem:sees(ann), true)
end)

osr.test("blink: a dog bites from afar, and can be struck only when it loses initiative", function(t)
  local ann = t:character { hp = 60, equipped = "sword" }
  local dog = t:monster("blink_dog", { distance = 200, hp = 30 })
  local lunge = { source = ann, target = dog, move = "close" }
  t:dice { initiative = { 1, 6 }, blink = 1 }
  t:round(lunge)
  t:expect_event("attack_rolled", { attacker_id = dog }, 1)
  t:expect_event("attack_rolled", { attacker_id = ann }, 0)
  t:dice { blink = 3 }
  t:round(lunge)
  t:expect_event("attack_rolled", { attacker_id = ann }, 1)
  t:expect(dog:distance(ann), 35)
end)

osr.test("blink: a pack whose morale fails vanishes", function(t)
  t:character()
  t:monster("blink_dog", { count = 3 }):kill()
  t:dice { morale = 12 }
  t:round()
  t:expect_event("creature_vanished", {}, 2)
  t:expect(game.mode, "exploring")
end)

for elemental, feet in pairs { earth_elemental_lesser = 20, fire_elemental_intermediate = 5 } do
  osr.test("terrain_limit: 10 feet of water leave " .. elemental .. " at " .. feet, function(t)
    local ann = grounds.enter(t, grounds.crossing("water"))
    grounds.step(t)
    local beast = t:monster(elemental, { distance = 20 })
    t:round()
    t:expect(beast:distance(ann), feet)
  end)
end

osr.test("terrain_limit: a water elemental strays 60 feet, and does not give chase", function(t)
  local ann = t:character()
  local elemental = t:monster("water_elemental_lesser", { distance = 100 })
  for _ = 1, 5 do t:round() end
  t:expect(elemental:distance(ann), 40)
  ann:attach { set = { movement = 30 } }
  t:round { source = ann, action = "move", move = "retreat" }
  t:expect(game.mode, "exploring")
end)

osr.test("limited_flight: a sea dragon glides from the water for six rounds", function(t)
  grounds.enter(t, grounds.crossing("water"))
  t:expect(t:monster("sea_dragon"):is("aloft"), false)
  game:end_encounter()
  grounds.step(t)
  local dragon = t:monster("sea_dragon")
  game:pass_time("5 rounds")
  t:expect(dragon:is("aloft"), true)
  game:pass_time("1 round")
  t:expect({ dragon:is("aloft"), dragon:is("winded") }, { false, true })
end)

osr.test("target_choice: a bone golem with two great swords has a blow for each", function(t)
  local ann, bo = t:character { hp = 60 }, t:character { hp = 60 }
  t:monster("bone_golem"):outfit { "two_handed_sword", "two_handed_sword" }
  t:round()
  t:expect_event("attack_rolled", { defender_id = ann }, 1)
  t:expect_event("attack_rolled", { defender_id = bo }, 1)
end)

osr.test("limited_flight: a pixie that has had to land is on the ground", function(t)
  t:character()
  local pixie, elemental = t:monster("pixie", { hp = 50 }), t:monster("earth_elemental_lesser")
  pixie:cure("brief_flight")
  pixie:attach { kind = "winded" }
  t:dice { attack = 19, damage = 1, bonus_damage = 5 }
  elemental:attack(pixie)
  t:expect(pixie.hp, 44)
end)
