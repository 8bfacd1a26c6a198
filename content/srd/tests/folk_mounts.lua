local lairs = osr.import("lairs")
local meetings = osr.import("meetings")

---@param t Test
---@param buyer Creature
---@param animal string
---@return Creature
local function buy(t, buyer, animal)
  t:send("purchase_equipment", { source = buyer, item = animal })
  return game:find({ only = animal })[1]
end

---@param t Test
---@param giver Creature
---@param taker Creature
---@param gp integer
local function hand(t, giver, taker, gp) t:send("give_items", { source = giver, recipient = taker, coins = { gp = gp } }) end

---A lancer on a new mount, under the open sky.
---@param t Test
---@param animal string
local function lancer(t, animal)
  lairs.build(t, { tags = "open_sky" })
  local knight = t:character { gp = 250, hp = 100, equipped = { "lance", "plate_mail" } }
  local mount = buy(t, knight, animal)
  t:send("take_action", { source = mount, action = "rideable.ride", target = knight })
  lairs.walk_in(t)
  return knight, mount
end

osr.test("pack_animal: a bought mule slows past 2,000 coins, and stops past 4,000", function(t)
  local hero = t:character { gp = 4031 }
  local mule = buy(t, hero, "mule")
  hand(t, hero, mule, 2000)
  t:expect({ mule.side, mule.movement, #hero.items }, { "party", 120, 0 })
  hand(t, hero, mule, 2000)
  t:expect(mule.movement, 60)
  hand(t, hero, mule, 1)
  t:enter()
  t:expect(t:send("move_party", { direction = "east" }), { code = "exploration.move.cannot_move" })
  hand(t, mule, hero, 1000)
  t:expect({ mule.movement, hero.gp }, { 60, 1000 })
end)

osr.test("pack_animal: treasure on a mule earns XP, and a dead mule's load is left", function(t)
  local hero = t:character { gp = 30 }
  local mule = buy(t, hero, "mule")
  t:send("enter_dungeon", { dungeon = "the_test_arena" })
  hero:gain { gp = 500 }
  hand(t, hero, mule, 500)
  t:send("travel_to_town")
  t:expect(hero, { xp = 500 })
  t:enter()
  mule:kill()
  t:send("take_treasure", { feature_id = "pile" })
  t:expect(hero, { gp = 500 })
end)

osr.test("pack_animal: a horse waits outside", function(t)
  local hero = t:character { gp = 40 }
  local horse = buy(t, hero, "draft_horse")
  t:send("enter_dungeon", { dungeon = "the_test_arena" })
  t:expect(horse, { away = true })
  t:send("travel_to_town")
  t:expect(horse, { away = false })
end)

osr.test("pack_animal: a djinni bears a double load for three turns, then rests for one", function(t)
  local hero = t:character { gp = 12000 }
  local djinni = hero:spawn({ monster = "djinni_lesser", side = "party" })[1]
  hand(t, hero, djinni, 12000)
  game:pass_time("2 turns")
  t:expect(djinni.movement, 90)
  game:pass_time("1 turn")
  t:expect(djinni.movement, 0)
  game:pass_time("1 turn")
  t:expect(djinni.movement, 90)
end)

osr.test("rideable: a lancer's run doubles the damage, and the horse strikes only afterwards", function(t)
  local knight, horse = lancer(t, "war_horse")
  t:expect(knight.movement, 120)
  local foe = t:monster("ogre", { hp = 50, distance = 85 })
  foe:attach { prevents = { "moving", "attacking" } }
  t:round { source = knight, target = foe, move = "close" }
  t:expect({ knight.position, horse.position }, { 40, 40 })
  t:dice { attack = 19, damage = 5 }
  t:round { source = knight, target = foe, move = "close" }
  t:expect_event("attack_rolled", {}, 1)
  t:dice { attack = { 19, 1, 1 }, damage = 5 }
  t:round { source = knight, target = foe }
  t:expect(foe, { hp = 35 })
  t:expect_event("attack_rolled", { attacker_id = horse }, 2)
end)

osr.test("rideable: a camel cannot charge, and a dead one bears nobody", function(t)
  local knight, camel = lancer(t, "camel")
  local foe = t:monster("ogre", { hp = 50, distance = 105 })
  foe:attach { prevents = { "moving", "attacking" } }
  t:round { source = knight, target = foe, move = "close" }
  t:dice { attack = { 19, 1, 1 }, damage = 5 }
  t:round { source = knight, target = foe, move = "close" }
  t:expect(foe, { hp = 45 })
  camel:kill()
  t:expect({ knight:is("riding"), knight.movement }, { false, 60 })
end)

osr.test("taming, rideable: a friendly hippogriff is captured, and takes its rider aloft", function(t)
  local hero = meetings.roam(t, "open_sky")
  meetings.wander(t, "hippogriff", 1)
  local beast = lairs.foes()[1]
  t:answer(true)
  t:send("take_action", { source = beast, action = "taming.capture" })
  t:send("take_action", { source = beast, action = "rideable.ride", target = hero })
  t:expect({ beast.side, hero:is("aloft"), hero.movement }, { "party", true, 360 })
  t:send("take_action", { source = hero, action = "dismount" })
  t:expect({ hero:is("aloft"), beast:is("ridden") }, { false, false })
end)

osr.test("taming: the referee is asked once a wolf lies helpless, and not before", function(t)
  t:character { hp = 100 }
  local wolf = t:monster("normal_wolf", { count = 1 })
  t:expect(t:send("take_action", { source = wolf, action = "taming.capture" }), { accepted = false })
  wolf:attach("asleep")
  t:answer(true)
  t:round()
  t:expect(wolf, { side = "party" })
end)

osr.test("ship_attack: hull damage is rolled for the referee, on a ship only", function(t)
  meetings.roam(t, "ship")
  t:monster("sea_serpent_lesser", { count = 2 })
  t:dice { ship_attack = { 3, 9 } }
  t:answer(true)
  t:send("engage_battle")
  t:expect(string.find(t:events("question_answered")[1].prompt, "12 hull damage") ~= nil, true)
  t:expect(game:flag("vessel_sinking"), true)
end)

osr.test("overland_trait: the referee is told when a camel is bought, or a merchant met", function(t)
  buy(t, t:character { gp = 100 }, "camel")
  t:expect(string.find(t:events("note_recorded")[1].text, "Camel: ") ~= nil, true)
  t:monster("merchant", { count = 3 })
  t:expect_event("note_recorded", { text = "Merchant: Each has two wagons, drawn by horses, mules or camels." }, 1)
end)

for gp, code in pairs { [2000] = "encounter.evasion.succeeded", [2001] = "encounter.evasion.pursuit" } do
  osr.test("pack_animal: the party flees at the rate of a mule that bears " .. gp .. " coins", function(t)
    local hero = t:character { gp = 30 + gp, hp = 100 }
    hand(t, hero, buy(t, hero, "mule"), gp)
    t:monster("gnoll", { distance = 100 })
    t:send("evade")
    t:expect_event(code)
  end)
end

osr.test("taming: a roc that is trained as a mount can be ridden", function(t)
  local hero = meetings.roam(t, "open_sky")
  meetings.wander(t, "small_roc", 1)
  local roc = lairs.foes()[1]
  t:answer(true)
  t:send("take_action", { source = roc, action = "taming.capture" })
  t:send("take_action", { source = roc, action = "rideable.ride", target = hero })
  t:expect(hero.movement, 480)
end)
