-- A day's flight across the country.
local travel = osr.import("travel")

local chase = {}

local bearings = { "north", "northeast", "southeast", "south", "southwest", "northwest" }

---How far the party gets in a day on one bearing. It stops short of what it cannot enter, and of a keyed hex.
---@param from Hex
---@param bearing string
---@param veer integer Sixths of a turn off that bearing.
---@return Hex
local function run(from, bearing, veer)
  local miles = game.pace / 5
  if travel.flying() then miles = 2 * miles end
  while miles > 0 do
    local to = from:step(bearing, veer)
    if not to or not from:opens_to(to, travel.means()) or to.cell.area then break end
    from, miles = to, miles - to.miles / (travel.flying() and 1 or travel.speed(to))
  end
  return from
end

---Has the party run all day in a random direction. It maps nothing on the way, and may not be where it thinks.
function chase.flee()
  local bearing, from = bearings[game:roll("1d6")], game.astray or game.hex
  local veer = 0
  if game:roll("1d6") <= from.straying then veer = game:pick { -1, 1 } end
  local believed, really = run(game.hex, bearing, 0), run(from, bearing, veer)
  game:tell("The party runs " .. bearing .. " all day, with no time to map its way.")
  game:pass_time("1 day")
  local moved = believed ~= game.hex and really ~= from
  if moved and game.met and game.outdoors and #game.party > 0 then game:enter_hex(believed, really) end
end

return chase
