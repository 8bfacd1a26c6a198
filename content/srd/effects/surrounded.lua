---@param who Creature
---@return integer
local function foes_standing(who)
  local count = 0
  for _, foe in ipairs(who:find { side = "foes" }) do
    if foe.able then count = count + 1 end
  end
  return count
end

return osr.effect {
  description = "Foes stand all around the subject, who cannot fall back or run until one of them is down.",
  kind = "surrounded", stacking = "ignore", ends_on = "encounter_end",
  state = { ring = 0 },
  before = {
    move = function(_, move)
      if move.name == "close" then return end
      move:stop(move.from)
      game:tell(move.source.name .. " is hemmed in.")
    end,
  },
  on = {
    start = function(self) self.state.ring = foes_standing(self.subject) end,
    block_start = function(self)
      if foes_standing(self.subject) < self.state.ring then self:release() end
    end,
  },
}
