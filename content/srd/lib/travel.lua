-- What rules of travel share: how the party goes, where it means to go, and where it really does.
local travel = {}

---Rounds in an hour and in a day.
travel.hour, travel.day = 360, 8640

---Whether the party is still out in the open, with nothing to stop it.
---@return boolean
function travel.undisturbed() return game.outdoors and game.mode == "exploring" and #game.party > 0 end

---Whether everyone with the party is in the air.
---@return boolean
function travel.flying()
  local leader = game.party[1]
  return leader ~= nil and leader:is("aloft") and #game:find { side = "party", except = "aloft" } == 0
end

---@param who Creature
---@param hex Hex
---@return boolean
local function at_home_in(who, hex)
  local ride = who:effect("riding")
  local beast = ride and ride.state.mount or who
  if not beast.monster or not beast:is("overland_trait") then return false end
  local trait = (game:get("monster", beast.monster).abilities or {}).overland_trait
  for _, terrain in ipairs(type(trait) == "table" and trait.crosses or {}) do
    if terrain == hex.terrain then return true end
  end
  return false
end

---The share of a day's miles that the party makes in a hex. It is whole if all are, or ride, beasts that are at home there.
---@param hex Hex
---@return number
function travel.speed(hex)
  for _, who in ipairs(hex.speed < 1 and game:find { side = "party" } or {}) do
    if not at_home_in(who, hex) then return hex.speed end
  end
  return math.max(hex.speed, 1)
end

---Whether the party is in open water, with no bridge under it.
---@return boolean
local function afloat()
  local here = game.hex
  if not game.outdoors or here:opens_to(here, "land") then return false end
  for sixths = 0, 5 do
    local neighbour = here:step("north", sixths)
    if neighbour and here:road_to(neighbour) then return false end
  end
  return true
end

---How the party can leave its hex. One that has come down in open water may make for any shore.
---@return "land"|"air"
function travel.means()
  if travel.flying() or afloat() then return "air" end
  return "land"
end

---The hexes that the party would pass through, as far as its map goes. There are none if it knows of no way.
---@param to Hex
---@param road_percent integer Its speed on a road.
---@return Hex[]
function travel.route(to, road_percent)
  local means = travel.means()
  if game.hex:distance(to) == 1 and game.hex:opens_to(to, means) then return { to } end
  return game.hex:route(to, { by = means, road = road_percent, charted = true })
end

---Tells the party if the next hex turns out to be one that it cannot enter.
---@param hex Hex
---@return boolean
function travel.barred(hex)
  if game.hex:opens_to(hex, travel.means()) then return false end
  game:chart(hex.id)
  game:tell("There is no way " .. game.hex:bearing(hex) .. " on foot.")
  return true
end

---Whether a road, a river, a guide or the view from the air keeps the party right on its way to the next hex.
---@param hex Hex
---@return boolean
function travel.guided(hex)
  if game.hex:road_to(hex) or game.hex:river_to(hex) then return true end
  return travel.flying() or #game:find { side = "party", only = "guide" } > 0
end

---Where a party that makes for the next hex really comes, or nil if it is brought up short.
---@param hex Hex
---@param veer integer Sixths of a turn off its course: -1, 0 or 1.
---@return Hex?
function travel.really(hex, veer)
  local from, bearing = game.astray or game.hex, game.hex:bearing(hex)
  for _, turn in ipairs { veer, -veer, 0 } do
    local to = from:step(bearing, turn)
    if to and from:opens_to(to, travel.means()) then return to end
  end
end

---Passes the rest of the day. The party sleeps if there is time for a whole night.
function travel.await_dawn()
  local turn, night = travel.hour / 6, 8 * travel.hour
  local left = travel.day - game.round % travel.day
  local awake = left
  if left >= night then awake = left - night end
  if awake > 0 then game:pass_time(math.ceil(awake / turn) .. " turns") end
  if left >= night and (game.town or travel.undisturbed()) then game:rest("night") end
end

---@return boolean undisturbed
function travel.camp()
  game:tell("The party makes camp.")
  travel.await_dawn()
  return travel.undisturbed()
end

---Shares out some days' food.
---@param item string
---@param days integer
function travel.share_food(item, days)
  for i = 1, days do game.party[(i - 1) % #game.party + 1]:receive(item, 1) end
end

return travel
