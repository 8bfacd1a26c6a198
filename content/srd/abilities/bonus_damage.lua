local flying = osr.import("terrain").flies

---@type table<string, fun(who: Creature): boolean>
local states = {
  flying = flying,
  grounded = function(who) return not flying(who) end,
  in_water = function(who) return game:at("water") and not flying(who) end,
}

return osr.ability {
  description = "Its hits do more damage to those who are flying, grounded or in_water, or else are some other word.",
  params = { against = "flying", damage = "1d8" },
  before = {
    damage = function(ability, blow)
      local against, victim = ability.params.against, blow.target
      local exposed = states[against] and states[against](victim) or not states[against] and victim:is(against)
      if exposed and blow:is("attack") then blow:modify(game:roll(ability.params.damage)) end
    end,
  },
}
