local barrier = osr.import("barrier")

---@param who Creature
---@return boolean
local function thinks(who)
  local monster = who.monster and game:get("monster", who.monster)
  return who:is("person") or monster and monster.intelligent or false
end

local keys = barrier.effect({
  description = "A barrier that beasts will not cross, and that vanishes when a thinking creature does.",
  passes = function(_, who) return thinks(who) end,
  crossing = function(illusion) illusion:release() end,
}, {})

-- It lies between the caster's cell and whatever comes upon the party there.
---@param illusion Self
function keys.on.encounter_start(illusion) illusion.state.at = barrier.between(game.party[1]) end

return osr.effect(keys)
