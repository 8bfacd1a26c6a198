---@param who Creature
---@return Creature?
local function rider_of(who)
  local ridden = who:effect("ridden")
  return ridden and ridden.state.rider or nil
end

return osr.ability {
  description = "Once a day it teleports up to 360' with any rider. A stranger does so when it is badly hurt, or its morale fails.",
  actions = {
    vanish = {
      name = "Vanish", uses = "1 per day", pool = "teleport_away", phase = "movement",
      allow = function(ability, use)
        local who = ability.subject
        if who.side == "party" or 2 * who.hp >= who.max_hp then use:refuse("It has no need to.") end
      end,
      run = function(ability) ability.subject:escape() end,
    },
    teleport = {
      name = "Teleport", uses = "1 per day", pool = "teleport_away", phase = "movement", odds = "0%",
      by = "party", during = { "exploring", "encounter", "battle" }, range = 360, target = "cell",
      allow = function(ability, use)
        if ability.subject.side ~= "party" then use:refuse("It takes no orders.") end
        if not use.cell.mapped or use.cell.solid then use:refuse("It must know the way.") end
      end,
      run = function(ability, use)
        local who, to = ability.subject, use.cell
        local rider = rider_of(who)
        if rider and rider.alive then rider:leave(to) end
        who:leave(to)
      end,
    },
  },
  rolled = {
    morale = function(ability, roll)
      if roll.passed or ability.subject.side == "party" then return end
      for _, who in ipairs(ability.subject.group) do
        if who.able and who:is("teleport_away") then who:escape() end
      end
    end,
  },
}
