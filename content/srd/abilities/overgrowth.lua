local terrain = osr.import("terrain")

---@param who Creature
---@param cell Cell
---@return boolean
local function passes(who, cell) return who:is("huge") or cell:is("parted_plants") or cell:is("open_sky") and terrain.floats(who, cell) end

return osr.ability {
  description = "Terrain: a thicket that only the huge can force. A party that is caught in one can push its way out.",
  tags = "vegetation",
  allow = {
    enter = function(_, step)
      if not (passes(step.source, step.cell) or game:at("overgrowth")) then step:refuse("The thicket is too dense.") end
    end,
  },
  before = {
    move = function(_, move)
      if move.name == "close" and not passes(move.source, game.cell) then move:stop(move.from) end
    end,
  },
  value = {
    pursuit = function(thicket, zeal)
      if not passes(thicket.subject, game.cell) then zeal:multiply(0) end
    end,
  },
}
