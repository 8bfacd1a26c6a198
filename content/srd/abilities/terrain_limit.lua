local terrain = osr.import("terrain")

---Whether the party stands in a channel too wide for it.
---@param limit Self
local function barred(limit)
  local widest = limit.params.crosses_water
  if not widest or not game:at("water") then return false end
  local here, width = game.cell, nil
  for _, way in ipairs(terrain.directions) do
    if here:edge(way).passable then width = math.min(width or 1e6, 10 * terrain.width(here, way, "water")) end
  end
  return (width or 10) > widest
end

---@param feet integer
local function water_within(feet)
  for _, cell in ipairs(game.cell and game.cell:near(feet) or {}) do
    if cell:is("water") then return true end
  end
  return false
end

return osr.ability {
  description = "It cannot cross water wider than `crosses_water`, or else strays no more than `from_water` feet from it. "
    .. "Where the map shows no water, it is met at the water's edge.",
  params = { crosses_water = false, from_water = false },
  state = { edge = 0 },
  on = {
    encounter_start = function(limit) limit.subject.state.edge = limit.subject.position or 0 end,
  },
  before = {
    move = function(limit, move)
      local tether, edge = limit.params.from_water, limit.subject.state.edge
      if move.name ~= "close" then return end
      if barred(limit) then
        move:stop(move.from)
      elseif tether and math.abs(move.to - edge) > tether and not water_within(tether) then
        move:stop(move.to < edge and edge - tether or edge + tether)
      end
    end,
  },
  value = {
    pursuit = function(limit, zeal)
      if barred(limit) or limit.params.from_water and not game:at("water") then zeal:set(0) end
    end,
  },
}
