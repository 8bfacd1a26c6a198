---@param cover Self
---@param attack Use
---@return boolean
local function shelters(cover, attack)
  local side = cover.params.side
  return attack:is("missile") and (side == "both" or side == cover.subject.side)
end

return osr.ability {
  description = "Terrain: shelter for the party, the monsters or both. Shots are at a penalty, or with complete cover impossible.",
  params = { penalty = 2, complete = false, side = "both" },
  allow = {
    attacked = function(cover, attack)
      if cover.params.complete and shelters(cover, attack) then attack:refuse(cover.subject.name .. " is wholly behind cover.") end
    end,
  },
  value = {
    defence = function(cover, defence)
      if shelters(cover, defence) then defence:modify(cover.params.penalty, { stack = "cover" }) end
    end,
  },
}
