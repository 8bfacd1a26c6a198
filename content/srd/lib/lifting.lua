-- What a winged beast can lift.
local circumstance = osr.import("circumstance")

local lifting = {}

local loads = { { hd = 24, size = "huge" }, { hd = 12, size = "large" }, { hd = 6, size = "medium" }, { hd = 3, size = "small" } }

---The size of the biggest load that a beast can fly with, going by its Hit Dice.
---@param beast Creature
---@return string?
function lifting.most(beast)
  for _, load in ipairs(loads) do
    if beast.hd >= load.hd then return load.size end
  end
end

---@param size string
---@param most string?
---@return boolean
function lifting.fits(size, most) return most ~= nil and circumstance.bulk(size) <= circumstance.bulk(most) end

return lifting
