---@param rage Self
local function raging(rage) return not (rage.params.unless and rage.subject:is(rage.params.unless)) end

return osr.ability {
  description = "It is at +2 to hit its `foes` and never loses heart, but one round in 20 it strikes a friend. It is calm while it is `unless`.",
  params = { foes = "person", unless = false },
  value = {
    attack = function(rage, attack)
      if raging(rage) and attack.target:is(rage.params.foes) then attack:modify(2) end
    end,
    morale = function(rage, morale)
      if raging(rage) then morale:set(12) end
    end,
  },
  before = {
    act = function(rage, act)
      if act.name ~= "attack" or not raging(rage) then return end
      local berserker, friends = rage.subject, {}
      for _, friend in ipairs(berserker:find { side = "friends", within = "reach" }) do
        if friend ~= berserker then table.insert(friends, friend) end
      end
      if #friends == 0 or game:roll("1d20") > 1 then return end
      act:choose { action = "hold" }
      berserker:attack(game:pick(friends))
    end,
  },
}
