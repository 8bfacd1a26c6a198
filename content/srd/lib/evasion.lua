-- The odds of getting away outdoors.
local evasion = {}

---@param creatures Creature[]
---@return integer heads riders and their mounts count as one
local function heads(creatures)
  local count = 0
  for _, who in ipairs(creatures) do
    if not who:is("ridden") then count = count + 1 end
  end
  return count
end

---The rate of the slowest pursuer. One that can fly does.
---@param pursuers Creature[]
---@return integer
function evasion.rate(pursuers)
  local slowest = nil
  for _, who in ipairs(pursuers) do
    local rate = math.max(who.movement, who:speed("flying"))
    slowest = math.min(slowest or rate, rate)
  end
  return slowest or 0
end

---@param odds table[] rows by the size of the party, each with its percentages by the number of pursuers
---@param fleeing integer
---@param chasing integer
---@return integer
local function by_numbers(odds, fleeing, chasing)
  local percent = 0
  for _, row in ipairs(odds) do
    for column, least in ipairs(row.pursuers) do
      if fleeing >= row.fleeing and chasing >= least then percent = row.percent[column] end
    end
  end
  return percent
end

---The percentage chance that the party shakes off some pursuers.
---@param params table those of the ability open_country
---@param pursuers Creature[]
---@return integer
function evasion.chance(params, pursuers)
  local percent = by_numbers(params.evasion, heads(game:find { side = "party" }), heads(pursuers))
  local theirs = evasion.rate(pursuers)
  if game.pace >= 2 * theirs then percent = percent + params.twice_as_fast end
  if theirs >= 2 * game.pace then percent = percent - params.twice_as_fast end
  if game:at("thick_cover") then percent = percent + params.in_cover end
  return math.max(percent, params.least_chance)
end

return evasion
