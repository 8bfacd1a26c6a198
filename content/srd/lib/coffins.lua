-- A coffin is an area with the tag `coffin`. On a level with none, a vampire's are out of the party's reach.
local coffins = {}

---The first cell of each coffin on the party's level.
---@return Cell[]
function coffins.here()
  local found = {}
  for _, cell in ipairs(game.areas) do
    if cell:is("coffin") then table.insert(found, cell) end
  end
  return found
end

---@param coffin Cell
---@return Self?
local function blessing(coffin)
  for _, cell in ipairs(coffin:near(100, "effects")) do
    if cell.area == coffin.area and cell:effect("blessed") then return cell:effect("blessed") end
  end
end

---The first of some coffins that has not been blessed.
---@param known Cell[]
---@return Cell?
function coffins.usable(known)
  for _, coffin in ipairs(known) do
    if not blessing(coffin) then return coffin end
  end
end

---For how many whole days every coffin on the party's level has been blessed.
---@return integer
function coffins.days_denied()
  local day, rounds = 8640, nil
  for _, coffin in ipairs(coffins.here()) do
    local blessed = blessing(coffin)
    if not blessed then return 0 end
    rounds = math.min(rounds or blessed.age, blessed.age)
  end
  return math.floor((rounds or 0) / day)
end

return coffins
