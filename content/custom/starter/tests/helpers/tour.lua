-- Takes one sturdy member about The Gullhithe Levels by the players' own commands.
local tour = {}

local directions = { n = "north", e = "east", s = "south", w = "west" }

---Slays all who are met.
---@param t Test
function tour.fight(t)
  if game.mode == "exploring" then t:send("approach_group") end
  if game.mode == "encounter" then t:send("engage_battle") end
  for _, foe in ipairs(game:find { side = "monsters" }) do foe:kill() end
end

---Slays whatever has attacked, and leaves anyone else be.
---@param t Test
local function settle(t)
  if game.mode == "battle" then tour.fight(t) end
  if game.mode == "encounter" then game:end_encounter() end
end

---@param t Test
---@param carried? string[]
---@return Creature
function tour.begin(t, carried)
  t:adventure("gullhithe_levels")
  local ann = t:character { level = 9, hp = 900, str = 18, gp = 400, carried = carried }
  ann:attach { light = 30, immune = { "paralysed", "poison" }, set = { max_load = 9000, movement = 120 } }
  ann:receive("rations_iron", 60)
  ann:receive("waterskin")
  return ann
end

---Travels to a hex, or into a town or a dungeon.
---@param t Test
---@param place string
function tour.go(t, place)
  if not game.outdoors then t:send("go_outside") end
  local hex = game:find_hex(place).id
  for _ = 1, 40 do
    if game.hex.id == hex and not game.astray then break end
    if game.hex.id == hex then game:find_way() else t:send("travel", { to = hex }) end
    settle(t)
    if not game.outdoors then t:send("go_outside") end
  end
  t:expect(game.hex.id, hex)
  if place == "gullhithe" or place == "eelmarket" then
    t:send("enter_town", { town_id = place })
  elseif place ~= hex then
    t:send("enter_dungeon", { dungeon_id = place })
    settle(t)
  end
end

---Walks a route such as "een", through the doors on it. A ">" takes the stairs.
---@param t Test
---@param route string
function tour.walk(t, route)
  for step in route:gmatch(".") do
    local way = { direction = directions[step] }
    if step == ">" then
      t:send("use_stairs")
    elseif not t:send("move_party", way).accepted then
      local edge = game.cell:edge(way.direction)
      while edge.stuck and not edge.open do
        t:send("force_door", { direction = way.direction, source = game.party[1] })
        settle(t)
      end
      if not edge.open then t:send("open_door", way) end
      t:send("move_party", way)
    end
    settle(t)
  end
end

---Empties the first cache of the party's area.
---@param t Test
function tour.loot(t)
  t:send("take_treasure", { feature_id = "cache-" .. game.area .. "-1" })
  settle(t)
end

---Raises each topic with a person.
---@param t Test
---@param person string
---@param ... string
function tour.talk(t, person, ...)
  for _, topic in ipairs { ... } do t:send("talk", { person = person, topic = topic }) end
end

---@param t Test
---@param quest string
function tour.completed(t, quest) t:expect_event("quest_completed", { quest_id = quest }, 1) end

return tour
