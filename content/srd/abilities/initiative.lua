local settles = 20

---@param speed Self
---@return integer
local function modifier(speed)
  return speed.params.opening[speed.subject.state.rounds + 1] or speed.params.modifier
end

return osr.ability {
  description = "Its initiative is shifted, and by 20 either way it is settled. `opening` lists the shifts for the rounds of its first attacks.",
  params = { modifier = 0, opening = {} },
  state = { rounds = 0, last = -1 },
  value = {
    precedence = function(speed, order)
      if math.abs(modifier(speed)) >= settles then order:set(modifier(speed)) end
    end,
  },
  before = {
    -- A lesser shift cannot move a roll that it shares with creatures of another kind.
    initiative = function(speed, roll)
      local others = speed.subject:find { side = "friends", except = speed.subject.monster }
      if #others == 0 or game:rule("individual_initiative") then roll:modify(modifier(speed)) end
    end,
  },
  on = {
    attack = function(speed)
      if #speed.params.opening == 0 or speed.subject.state.last == game.round then return end
      for _, fellow in ipairs(speed.subject.group) do fellow.state.rounds, fellow.state.last = fellow.state.rounds + 1, game.round end
    end,
  },
}
