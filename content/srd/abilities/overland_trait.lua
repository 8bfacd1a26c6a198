---@param ability Self
local function remind(ability)
  local who = ability.subject
  game:note(game:get("monster", who.monster).family .. ": " .. ability.params.trait)
end

return osr.ability {
  tier = "referee",
  description = "When it is met or bought, the referee is told of something that matters only in overland travel. "
    .. "The terrains that it `crosses` do not slow it, or its rider.",
  params = { trait = "", crosses = {} },
  on = {
    encounter_start = function(ability)
      if ability.subject.side ~= "party" and ability.subject.group[1] == ability.subject then remind(ability) end
    end,
    monsters_spawned = function(ability)
      if ability.subject.side == "party" then remind(ability) end
    end,
  },
}
