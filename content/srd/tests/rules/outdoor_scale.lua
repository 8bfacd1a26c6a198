local afield, lairs = osr.import("afield"), osr.import("lairs")

local archer = { hp = 500, equipped = "short_bow" }

for feet, modifier in pairs { [150] = 1, [155] = 0, [300] = 0, [305] = -1, [450] = -1 } do
  osr.test("outdoor_yards: a short bow shoots " .. feet .. "' at " .. modifier, function(t)
    local ann = afield.start(t, { sheet = archer })
    t:round { source = ann, target = afield.target(t, feet) }
    t:expect_event("attack_rolled", { attacker_id = ann, modifier = modifier }, 1)
  end)
end

osr.test("outdoor_yards: a short bow does not carry past 150 yards", function(t)
  local ann = afield.start(t, { sheet = archer })
  local shot = t:round { source = ann, target = afield.target(t, 455), weapon_id = "short_bow" }
  t:expect(shot.code, "combat.attack.out_of_range")
end)

for feet, accepted in pairs { [450] = true, [455] = false } do
  osr.test("outdoor_yards: a magic missile's range is 150 yards, tried at " .. feet .. "'", function(t)
    local mage = afield.start(t, { sheet = { class = "magic_user", hp = 500, spells = "magic_missile" } })
    t:expect(t:round { source = mage, spell = "magic_missile", target = afield.target(t, feet) }.accepted, accepted)
  end)
end

osr.test("outdoor_yards: both sides cover their encounter rate in yards", function(t)
  local ann = afield.start(t)
  local ogre = t:monster("ogre", { distance = 600 })
  t:round { source = ann, target = ogre, move = "close" }
  t:expect({ ann.position, ogre.position }, { 120, 510 })
  t:round { source = ann, action = "move", move = "fighting_withdrawal" }
  t:expect(ann.position, 60)
end)

osr.test("outdoor_yards: an area of a dungeon can ask for them, and the next room is in feet again", function(t)
  lairs.build(t, { set = { scale = 3 } })
  local ann = t:character { hp = 500 }
  lairs.walk_in(t)
  t:round { source = ann, target = afield.target(t, 600), move = "close" }
  t:expect(ann.position, 120)
  game:end_encounter()
  t:send("move_party", { direction = "west" })
  t:round { source = ann, target = afield.target(t, 600), move = "close" }
  t:expect(ann.position, 40)
end)

osr.test("a staged fight takes a scale", function(t)
  local ann = t:character { hp = 500 }
  t:round { source = ann, target = t:monster("ogre", { distance = 600, scale = 3 }), move = "close" }
  t:expect(ann.position, 120)
end)

osr.test("outdoor_areas_feet: a fire ball is thrown 240 yards, and is still 40' across", function(t)
  local mage = afield.start(t, { sheet = { class = "magic_user", level = 5, hp = 500, spells = "fire_ball" } })
  local struck, behind, beyond = afield.target(t, 700), afield.target(t, 735), afield.target(t, 745)
  t:round { source = mage, spell = "fire_ball", target = struck }
  t:expect({ struck.hp < 500, behind.hp < 500, beyond.hp < 500 }, { true, true, false })
end)

for feet, breaths in pairs { [80] = 1, [100] = 0 } do
  osr.test("outdoor_areas_feet: a red dragon's 90' cone, at " .. feet .. "'", function(t)
    afield.start(t)
    local dragon = t:monster("red_dragon", { distance = feet })
    dragon:lose { spell = dragon.memorized }
    t:round()
    t:expect_event("saving_throw_rolled", { category = "breath" }, breaths)
  end)
end

osr.test("outdoor_areas_feet: a lightning bolt catches one file of a wide front, and meets no wall", function(t)
  local mage = afield.start(t, { sheet = { class = "magic_user", level = 5, hp = 500, spells = "lightning_bolt" } })
  local ogres = afield.meet(t, { monster = "ogre", count = 24 }, { distance = 4 })
  t:round { source = mage, spell = "lightning_bolt", target = ogres[1] }
  t:expect_event("saving_throw_rolled", {}, 3)
  t:expect(mage.hp, 500)
end)

for natural, feet in pairs { [4] = 120, [24] = 720 } do
  osr.test("wilderness_distance: 4d6 showing " .. natural .. " is " .. feet .. "'", function(t)
    afield.start(t)
    afield.meet(t, { monster = "orc", count = 2 }, { distance = natural })
    t:expect_event("encounter_started", { distance_feet = feet })
  end)
end

---The least and the most feet at which many meetings begin.
---@param t Test
---@param surprise integer[] The monsters' die, and the party's.
local function distances(t, surprise)
  afield.start(t)
  local least, most = math.huge, 0
  for _ = 1, 30 do
    afield.meet(t, { monster = "orc", count = 1 }, { surprise = surprise, reaction = 12 })
    t:send("evade")
  end
  for _, met in ipairs(t:events("encounter_started")) do
    least, most = math.min(least, met.distance_feet), math.max(most, met.distance_feet)
  end
  return least, most
end

osr.test("wilderness_distance: with no surprise it is past the reach of 2d6 x 10 yards", function(t)
  local least, most = distances(t, { 6, 6 })
  t:expect({ least > 120, most > 360, most <= 720 }, { true, true, true })
end)

for who, surprise in pairs { ["the monsters are"] = { 1, 6 }, ["the party is"] = { 6, 1 }, ["both are"] = { 1, 1 } } do
  osr.test("wilderness_distance: it is 10 to 40 yards if " .. who .. " surprised", function(t)
    t:expect({ distances(t, surprise) }, { 30, 120 })
  end)
end

---@param t Test
---@param count integer
---@param dice table
local function ambush(t, count, dice)
  local ann = afield.start(t)
  dice.distance = 4
  local orcs = afield.meet(t, { monster = "orc", count = count }, dice)
  return ann, orcs
end

osr.test("surrounded: three who surprise the party may hem it in, until one of them is down", function(t)
  local ann, orcs = ambush(t, 3, { surprise = { 6, 1 }, open_country = 50 })
  t:round { source = ann, action = "move", move = "retreat" }
  t:expect({ ann.position, game.mode }, { 0, "battle" })
  orcs[1]:kill()
  t:round { source = ann, action = "move", move = "fighting_withdrawal" }
  t:expect(ann.position, -60)
end)

for distance, hemmed_in in pairs { [600] = false, [false] = true } do
  osr.test("surrounded: a keyed group whose distance is " .. (distance or "rolled"), function(t)
    local ann = afield.start(t, { hexes = { ["1617"] = {
      encounter = { monster = "orc", count = 3, stance = "hostile", distance = distance or nil },
    } } })
    t:dice { surprise = { 6, 1 }, open_country = hemmed_in and 1 or nil }
    game:enter_hex("1617")
    t:expect_event("encounter_started", { party_surprised = true }, 1)
    t:expect_event("dice_rolled", { expression = "1d100" }, hemmed_in and 1 or 0)
    t:expect(ann:is("surrounded"), hemmed_in)
  end)
end

for why, case in pairs {
  ["the roll fails"] = { 3, { surprise = { 6, 1 }, open_country = 51 } },
  ["there are two"] = { 2, { surprise = { 6, 1 } } },
  ["nobody is surprised"] = { 3, {} },
} do
  osr.test("surrounded: the party can fall back if " .. why, function(t)
    local ann = ambush(t, case[1], case[2])
    t:expect_event("dice_rolled", { expression = "1d100" }, case[2].open_country and 1 or 0)
    t:round { source = ann, action = "move", move = "fighting_withdrawal" }
    t:expect(ann.position, -60)
  end)
end
