-- A region for tests of travel: 9 hexes by 30, with the town at 0530, so that the party can march north for days.
local country = {}

country.hour, country.day = 360, 8640

---Sets the scene in one terrain, with no monsters unless the params ask for them.
---@param t Test
---@param terrain string
---@param keys? { params: table?, region: table?, dungeons: table?, town: table? }
function country.of(t, terrain, keys)
  keys = keys or {}
  local params, region, town = { checks_per_day = 0, foraging = 0 }, keys.region or {}, keys.town or {}
  for key, value in pairs(keys.params or {}) do params[key] = value end
  region.map = region.map or string.rep("xxxxxxxxx\n", 30)
  region.terrain = region.terrain or { x = terrain }
  region.travel, town.hex = { overland_travel = params }, town.hex or "0530"
  t:adventure { region = region, towns = { home = town }, dungeons = keys.dungeons }
end

---Adds a member who moves at 120', and has food and water.
---@param t Test
---@return Creature
function country.walker(t) return t:character { carried = { "waterskin", "rations_iron", "rations_iron" } } end

---Marches north for a day without straying, and returns the miles to the last hex reached.
---@param t Test
---@return integer
function country.march(t)
  local from = game.hex
  t:dice { overland_travel = { 6, 6 } }
  t:send("travel", { to = "0501" })
  return from:distance(game.hex) * from.miles
end

---The days of fresh food that someone has.
---@param who Creature
---@return integer
function country.food(who)
  local days = 0
  for _, item in ipairs(who.items) do
    if item:is("rations_standard") then days = days + item.quantity end
  end
  return days
end

country.cave = [[
+---+
| @ |
+---+]]

return country
