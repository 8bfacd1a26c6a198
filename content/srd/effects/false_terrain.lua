local barrier, beings = osr.import("barrier"), osr.import("beings")

local keys = barrier.effect({
  description = "A barrier that beasts will not cross, and that vanishes when a thinking creature does.",
  passes = function(_, who) return beings.intelligent { name = who.name, creature = who, monster = who.monster, distance = 0 } end,
  crossing = function(illusion) illusion:release() end,
}, {})

-- It lies between the caster's cell and whatever comes upon the party there.
---@param illusion Self
function keys.on.encounter_start(illusion) illusion.state.at = barrier.between(game.party[1]) end

return osr.effect(keys)
