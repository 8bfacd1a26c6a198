local directions = { n = "north", e = "east", s = "south", w = "west" }

---Enters the mine with one sturdy member.
---@param t Test
---@return Creature
local function begin(t)
  t:adventure("saltworks")
  local ann = t:character { hp = 200, str = 18, gp = 50 }
  ann:attach { light = 30 }
  t:enter()
  return ann
end

---Walks a route such as "een", opens the doors on it, and slays whatever attacks.
---@param t Test
---@param route string
local function walk(t, route)
  for i = 1, #route do
    local way = { direction = directions[route:sub(i, i)] }
    if game.mode == "encounter" then t:send("evade") end
    if not t:send("move_party", way).accepted then
      t:send("open_door", way)
      t:send("move_party", way)
    end
    if game.mode == "battle" then
      for _, foe in ipairs(game:find { side = "monsters" }) do foe:kill() end
    end
  end
end

---Empties the cache of the party's area.
---@param t Test
---@param area integer
local function loot(t, area)
  t:send("take_treasure", { feature_id = "cache-" .. area .. "-1" })
end

osr.test("cheese buys the key, the key leads to the Wellstone, and bringing it home wins", function(t)
  local ann = begin(t)
  walk(t, "essw")
  loot(t, 10)
  walk(t, "enneenneeee")
  t:send("offer_cheese", { source = ann })
  t:expect(ann:has("smoked_cheese"), false)
  walk(t, "sse")
  t:send("use_stairs")
  walk(t, "eesseessww")
  loot(t, 25)
  walk(t, "eennwwnnww")
  t:send("use_stairs")
  walk(t, "wwwwwwww")
  t:expect(game, { mode = "exploring" })
  t:send("travel_to_town")
  t:expect(game, { mode = "victory" })
end)

osr.test("the gate stays shut without the key", function(t)
  begin(t)
  walk(t, "eeeeeee")
  t:expect(t:send("open_door", { direction = "east" }), { accepted = false })
end)

osr.test("the smugglers sell the back way once, and it leads to the healing seep", function(t)
  local ann = begin(t)
  walk(t, "eeessee")
  t:send("pay_smugglers", { source = ann })
  t:expect(t:send("pay_smugglers", { source = ann }), { accepted = false })
  t:expect(ann, { gp = 30 })
  walk(t, "eeenn")
  t:send("use_stairs")
  walk(t, "eeeeees")
  ann:set_hp(5)
  t:dice { heal = 3 }
  t:send("drink_from_seep", { source = ann })
  t:expect(ann, { hp = 8 })
  t:expect(t:send("drink_from_seep", { source = ann }), { accepted = false })
end)

osr.test("the abbot takes half damage until a blunt weapon hits", function(t)
  local ann, orm = t:character { equipped = "sword" }, t:character { equipped = "mace" }
  local abbot = t:monster("salt_abbot")
  t:dice { attack = { 19, 19, 19 }, damage = { 4, 4, 4 } }
  ann:attack(abbot)
  t:expect(abbot, { hp = 14 })
  orm:attack(abbot)
  ann:attack(abbot)
  t:expect(abbot, { hp = 6 })
end)
