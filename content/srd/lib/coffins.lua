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
local function blessed(coffin)
  for _, cell in ipairs(coffin:near(100, "effects")) do
    if cell.area == coffin.area and cell:is("blessed") then return true end
  end
  return false
end

---The first of some coffins that has not been blessed.
---@param known Cell[]
---@return Cell?
function coffins.usable(known)
  for _, coffin in ipairs(known) do
    if not blessed(coffin) then return coffin end
  end
end

return coffins
