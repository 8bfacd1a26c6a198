---@param dragon Creature
local function yield_if_beaten(dragon)
  if not dragon.alive or dragon.side == "party" or dragon.state.subdual < dragon.hp then return end
  dragon.state.subdual = 0
  dragon:apply { message = "{target} yields." }
  dragon:attach("subdued")
  dragon:join("party")
end

return osr.ability {
  description = "Melee blows that are meant to subdue are counted apart. When they reach its hit points, it yields.",
  state = { subdual = 0 },
  before = {
    damage_taken = function(ability, hit)
      local dragon = ability.subject
      if not (hit.source and hit:is("melee") and hit.source:is("subduing")) then return end
      dragon.state.subdual = dragon.state.subdual + hit.amount
      dragon:apply { message = "{target} takes " .. hit.amount .. " subdual damage." }
      hit:set(0)
    end,
  },
  on = {
    hit_taken = function(ability) yield_if_beaten(ability.subject) end,
    damage_taken = function(ability) yield_if_beaten(ability.subject) end,
  },
}
