local afield = osr.import("afield")

local caught_at = 1

---@param t Test
local function got_away(t) return game.met == nil and #t:events("battle_started") == 0 end

---Has the party try to evade with a d100 that shows `natural`, and stop after a day if that fails.
---@param t Test
---@param natural integer
---@param fails boolean
local function evade(t, natural, fails)
  t:dice { open_country = fails and { natural, 1, 6 } or natural }
  if fails then t:answer(false) end
  t:send("evade")
end

---Declares the two tests that pin a chance: that roll gets away, and the next does not.
---@param name string
---@param percent integer
---@param stage fun(t: Test)
local function pin(name, percent, stage)
  for natural, escapes in pairs { [percent] = true, [percent + 1] = false } do
    osr.test(name .. ", " .. percent .. "%, on " .. natural, function(t)
      stage(t)
      evade(t, natural, not escapes)
      t:expect(got_away(t), escapes)
      t:expect(game.day, escapes and 0 or 1)
    end)
  end
end

for id, rows in pairs {
  evasion_small_party = {
    { 1, 1, 50 }, { 4, 1, 50 }, { 4, 2, 70 }, { 4, 3, 70 }, { 4, 4, 90 },
    { 5, 1, 35 }, { 12, 3, 35 }, { 5, 4, 50 }, { 12, 8, 50 }, { 12, 9, 70 },
  },
  evasion_large_party = {
    { 13, 1, 25 }, { 24, 6, 25 }, { 13, 7, 35 }, { 24, 16, 35 }, { 24, 17, 50 },
    { 25, 10, 10 }, { 25, 11, 25 }, { 25, 30, 25 }, { 25, 31, 35 },
  },
} do
  for _, row in ipairs(rows) do
    pin(id .. ": " .. row[1] .. " flee from " .. row[2], row[3], function(t)
      local ann = afield.start(t)
      if row[1] > 1 then ann:spawn { monster = "normal_human", count = row[1] - 1, side = "party" } end
      afield.meet(t, { monster = "orc", count = row[2] })
    end)
  end
end

pin("evasion_modifiers: the party is twice as fast", 75, function(t)
  afield.start(t)
  afield.meet(t, { monster = "goblin", count = 1 })
end)

pin("evasion_modifiers: being a third faster is worth nothing", 50, function(t)
  afield.start(t)
  afield.meet(t, { monster = "gnoll", count = 1 })
end)

pin("evasion_modifiers: thick cover", 75, function(t)
  afield.start(t, { terrain = "forest" })
  afield.meet(t, { monster = "orc", count = 1 })
end)

for size, percent in pairs { [1] = 25, [25] = 5 } do
  for natural, escapes in pairs { [percent] = true, [percent + 1] = false } do
    osr.test("evasion_modifiers: " .. size .. " flee from a lone horse twice as fast, on " .. natural, function(t)
      local ann = afield.start(t)
      if size > 1 then ann:spawn { monster = "normal_human", count = size - 1, side = "party" } end
      afield.meet(t, { monster = "wild_horse", count = 1 })
      t:dice { open_country = escapes and natural or { natural, 1, 6, caught_at } }
      t:send("evade")
      t:expect(got_away(t), escapes)
    end)
  end
end

osr.test("evasion_surprise: a party that surprises them slips off with no roll, though they are faster", function(t)
  afield.start(t)
  afield.meet(t, { monster = "normal_wolf", count = 3 }, { surprise = { 1, 6 } })
  t:send("evade")
  t:expect(got_away(t), true)
  t:expect_event("dice_rolled", { expression = "1d100" }, 0)
end)

osr.test("evasion_surprise: a surprised party gets no roll, and is chased", function(t)
  local ann = afield.start(t)
  afield.meet(t, { monster = "orc", count = 2 }, { surprise = { 6, 1 }, distance = 4 })
  t:answer(false)
  t:round { source = ann, action = "move", move = "retreat" }
  t:expect_event("dice_rolled", { expression = "1d100" }, 0)
  t:expect(game, { day = 1, mode = "battle" })
end)

for natural, escapes in pairs { [10] = true, [11] = false } do
  osr.test("evasion_surprise: in thick cover a surprised party has 10%, on " .. natural, function(t)
    local ann = afield.start(t, { terrain = "forest" })
    afield.meet(t, { monster = "orc", count = 2 }, { surprise = { 6, 1 }, distance = 4 })
    t:dice { open_country = natural }
    if not escapes then t:answer(false) end
    t:round { source = ann, action = "move", move = "retreat" }
    t:expect(game.mode, escapes and "exploring" or "battle")
  end)
end

osr.test("dropped treasure stops half of all pursuers who want it", function(t)
  afield.start(t, { sheet = { hp = 500, gp = 10 } })
  afield.meet(t, { monster = "orc", count = 1 })
  t:dice { open_country = 50 }
  t:send("evade", { drop = "treasure" })
  t:expect_event("narrated", { text = "The pursuers stop for the treasure, and the party gets away." })
end)

for roll, hex in pairs { [1] = "1612", [4] = "1620" } do
  osr.test("wilderness_pursuit: a day's run at random, here to " .. hex .. ", is not mapped", function(t)
    afield.start(t)
    afield.meet(t, { monster = "orc", count = 1 })
    t:dice { open_country = { 100, roll, 6, 50 } }
    t:answer(true)
    t:send("evade")
    t:expect({ got_away(t), game.day, game.hex.id }, { true, 1, hex })
    t:expect(game.hex:step(game.hex:bearing("home")).entered, false)
  end)
end

osr.test("wilderness_pursuit: a party that runs may not be where it thinks", function(t)
  afield.start(t)
  afield.meet(t, { monster = "orc", count = 1 })
  t:dice { open_country = { 100, 1, 6, 100, 1, 1, 2, 50 } }
  t:answer(true)
  t:answer(true)
  t:send("evade")
  t:expect({ game.day, game.hex.id, game.astray.id }, { 2, "1608", "2010" })
end)

osr.test("wilderness_pursuit: faster pursuers catch up on 50, and fight where the party has run to", function(t)
  afield.start(t)
  local wolves = afield.meet(t, { monster = "normal_wolf", count = 1 })
  t:dice { open_country = { 100, 1, 6, 50, 2 } }
  t:send("evade")
  t:expect({ game.mode, game.hex.id, wolves[1].position }, { "battle", "1612", 60 })
end)

osr.test("wilderness_pursuit: on 51 they do not, and the party tries again", function(t)
  afield.start(t)
  afield.meet(t, { monster = "normal_wolf", count = 1 })
  t:dice { open_country = { 100, 1, 6, 51, 50 } }
  t:answer(true)
  t:send("evade")
  t:expect(got_away(t), true)
end)

osr.test("wilderness_pursuit: a party that stops is caught, even by the slow", function(t)
  afield.start(t)
  afield.meet(t, { monster = "goblin", count = 1 })
  evade(t, 100, true)
  t:expect(game, { mode = "battle", day = 1 })
end)

osr.test("a chase stops short of a keyed hex", function(t)
  afield.start(t, { hexes = { ["1613"] = { name = "A cairn" } } })
  afield.meet(t, { monster = "orc", count = 1 })
  evade(t, 100, true)
  t:expect(game.hex.id, "1614")
end)

osr.test("keyed monsters chase by the round, and stay in their hex", function(t)
  afield.start(t, { hexes = { ["1615"] = { encounter = { monster = "orc", count = 2, stance = "hostile" } } } })
  t:dice { surprise = { 6, 6 } }
  t:send("travel", { direction = "north" })
  t:dice { open_country = 100 }
  t:send("evade")
  t:expect_event("encounter.pursuit.round", {}, 1)
  t:expect(game.hex.id, "1615")
end)
