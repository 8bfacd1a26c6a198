-- How monsters are met: their mood, their size, their spells and their hoards.
local lairs = osr.import("lairs")

---@param t Test
---@param monster string
---@param count? integer
---@return Creature[]
local function wander(t, monster, count)
  if not game.cell then t:enter() end
  game:encounter { monster = monster, count = count }
  return lairs.foes()
end

osr.test("enmity: attacks with no reaction roll, and the hated first", function(t)
  t:character { hp = 200 }
  t:enter()
  local dog = game:spawn({ monster = "blink_dog", side = "party", hp = 200 })[1]
  dog:attach("entangled")
  local beast = wander(t, "warp_beast")[1]
  t:expect(game.mode, "battle")
  t:expect_event("reaction_rolled", {}, 0)
  for _ = 1, 5 do t:round() end
  t:expect(#t:events("attack_rolled", { attacker_id = beast }) > 5, true)
  t:expect(#t:events("attack_rolled", { attacker_id = beast, defender_id = dog }), #t:events("attack_rolled", { attacker_id = beast }))
end)

for roll, rolls in pairs { [8] = 1, [9] = 0 } do
  osr.test("enmity: griffons near a horse roll " .. roll .. " against their morale of 8", function(t)
    t:character { hp = 200 }
    t:enter()
    game:spawn { monster = "riding_horse", side = "party" }
    t:dice { enmity = roll, surprise = 6 }
    wander(t, "griffon", 2)
    t:expect_event("reaction_rolled", {}, rolls)
  end)
end

for dragon, total in pairs { red_dragon = 7, blue_dragon = 9, gold_dragon = 11 } do
  osr.test("reaction_modifier: a 9 is " .. total .. " for a " .. dragon, function(t)
    t:character()
    t:enter()
    t:dice { reaction = 9, surprise = 6, asleep_when_met = 100 }
    wander(t, dragon)
    t:expect_event("reaction_rolled", { total = total })
  end)
end

osr.test("reaction_modifier: a dragon hears the party out before it attacks", function(t)
  local ann = t:character()
  t:enter()
  t:dice { reaction = { 2, 2 }, surprise = 6, asleep_when_met = 100 }
  wander(t, "red_dragon")
  t:expect(game, { mode = "encounter", stance = "hostile" })
  t:send("parley", { source = ann })
  t:expect(game.mode, "battle")
end)

osr.test("reaction_modifier: the speaker's alignment, a parley and a flame each count", function(t)
  local ann = t:character { alignment = "chaotic", carried = { "torch", "tinder_box" } }
  t:enter()
  t:dice { reaction = { 12, 12 }, surprise = 6 }
  game:spawn { monster = "pegasus", with = { abilities = { reaction_modifier = { chaotic = -2, parley = 1, flame = -4 } } } }
  t:expect_event("reaction_rolled", { total = 10 })
  ann:attach(game:get("item", "torch").burns.effect)
  t:send("parley", { source = ann })
  t:expect_event("reaction_rolled", { total = 7 })
end)

osr.test("spellcasting: some dragons have spells of the listed levels", function(t)
  t:character()
  t:enter()
  t:dice { spellcasting = 30 }
  local levels = {}
  for i, spell in ipairs(game:spawn("green_dragon")[1].memorized) do
    levels[i] = game:get("spell", spell).lists.magic_user
  end
  t:expect(levels, { 1, 1, 1, 2, 2, 2 })
  t:dice { spellcasting = 31 }
  t:expect(#game:spawn("green_dragon")[1].memorized, 0)
end)

osr.test("size_variant: an old dragon has the figures of its Hit Dice", function(t)
  t:character()
  t:enter()
  t:dice { size_variant = { 1, 6 }, hit_points = { 30, 50 }, reaction = 9, surprise = 6, asleep_when_met = 100 }
  local dragon = wander(t, "white_dragon")[1]
  t:expect(dragon, { hd = 9, max_hp = 50, thac0 = 12 })
  dragon:save("breath")
  t:expect_event("saving_throw_rolled", { required = 10 })
  dragon:kill()
  t:send("wait")
  t:expect_event("monster_defeated", { xp = 2300 })
end)

-- Each test has the same seed, so the hoard that is rolled first is the same.
local usual_gp = 5000
for _, case in ipairs { { "of average age", { 100 }, 1 }, { "very young", { 1, 1 }, 0.25 }, { "young", { 1, 3 }, 0.5 }, { "old", { 1, 6 }, 2 } } do
  osr.test("size_variant: the hoard of a dragon that is " .. case[1], function(t)
    lairs.build(t, { encounter = { monster = "white_dragon", stance = "friendly", hoard = true } })
    t:character()
    t:dice { size_variant = case[2] }
    lairs.walk_in(t)
    local gp = t:events("hoard_generated")[1].coins_gp_value
    t:expect(case[3] > 1 and gp > usual_gp or gp, case[3] > 1 or math.floor(usual_gp * case[3]))
  end)
end

osr.test("treasure_placement: a dragon has its hoard in its lair", function(t)
  lairs.build(t, { encounter = { monster = "red_dragon", stance = "friendly", hoard = true } })
  t:character()
  lairs.walk_in(t)
  t:expect_event("hoard_generated", { treasure_types = { "H" } }, 1)
  game:end_encounter()
  wander(t, "red_dragon")
  t:expect_event("hoard_generated", {}, 1)
end)

for terrain, hoards in pairs { open_sky = 1, earth = 0 } do
  osr.test("treasure_placement: bandits and goblins on " .. terrain .. " have " .. hoards .. " hoard each", function(t)
    lairs.build(t, { tags = terrain, encounter = { monster = "bandit", stance = "friendly", hoard = true } })
    t:character { hp = 200 }
    lairs.walk_in(t)
    t:expect_event("hoard_generated", { treasure_types = { "A" } }, hoards)
    game:end_encounter()
    wander(t, "goblin")
    t:expect_event("hoard_generated", {}, 2 * hoards)
  end)
end

---@param t Test
---@return Creature, Creature
local function find_sleeper(t)
  local ann = t:character { hp = 200, equipped = "sword" }
  t:enter()
  t:dice { asleep_when_met = 40, size_variant = 100, spellcasting = 100 }
  return ann, wander(t, "black_dragon")[1]
end

osr.test("asleep_when_met: the party has one free round at +2", function(t)
  local ann, dragon = find_sleeper(t)
  t:expect(game.stance, "indifferent")
  dragon:move(200)
  t:dice { attack = 2 }
  t:round { source = ann, target = dragon }
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = 2 })
  t:expect(ann, { hp = 200 })
  t:round()
  t:expect(ann.hp < 200, true)
end)

osr.test("asleep_when_met: the party can slip away", function(t)
  find_sleeper(t)
  t:send("evade")
  t:expect(game.mode, "exploring")
end)

osr.test("asleep_when_met: speech wakes it", function(t)
  local ann, dragon = find_sleeper(t)
  t:expect(dragon.able, false)
  t:dice { reaction = 12 }
  t:send("parley", { source = ann })
  t:expect(dragon.able, true)
end)

for _, ending in ipairs { "fights", "dies" } do
  osr.test("shape_change: a gold dragon is disguised until it " .. ending, function(t)
    t:character { hp = 500 }
    t:enter()
    t:dice { shape_change = 50, asleep_when_met = 100, reaction = 9 }
    local dragon = wander(t, "gold_dragon")[1]
    t:expect(t:shows("dragon"), false)
    if ending == "fights" then t:round() else dragon:kill() end
    t:expect(dragon.name, "Gold Dragon")
  end)
end

osr.test("hydra_heads: a random hydra has a Hit Die and a bite for each head", function(t)
  t:character { hp = 500 }
  t:enter()
  local hydras = {}
  for heads = 5, 12 do hydras[heads - 4] = "hydra_" .. heads end
  game:encounter { monster = hydras, variant = "1d8+4" }
  local hydra = lairs.foes()[1]
  t:expect(hydra, { monster = hydras[hydra.hd - 4], max_hp = 8 * hydra.hd })
  hydra:move(200)
  local before = #t:events("attack_rolled")
  t:round()
  t:expect_event("attack_rolled", {}, before + hydra.hd)
end)

for _, id in ipairs { "berserker", "halfling_monster" } do
  osr.test("treasure_placement: a wandering " .. id .. " has its hoard under the open sky", function(t)
    lairs.build(t, { tags = "open_sky" })
    t:character { hp = 900 }
    lairs.walk_in(t)
    for _ = 1, 4 do -- a hoard may come up empty
      t:dice { reaction = 12, surprise = 6 }
      wander(t, id)
      game:end_encounter()
    end
    t:expect(#t:events("hoard_generated") > 0, true)
  end)
end

osr.test("treasure_placement: three wandering merchants have three tenths of a hoard", function(t)
  lairs.build(t, { tags = "open_sky" })
  t:character { hp = 900 }
  lairs.walk_in(t)
  for _ = 1, 6 do
    t:dice { reaction = 12, surprise = 6 }
    wander(t, "merchant", 3)
    game:end_encounter()
  end
  local split = false -- a whole hoard's coins come in thousands
  for _, hoard in ipairs(game.cell.treasure) do
    for _, count in pairs(hoard.coins) do
      t:expect(count % 300, 0)
      split = split or count % 1000 > 0
    end
  end
  t:expect(split, true)
end)
