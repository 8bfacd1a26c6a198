---@param bruises Self
local function yield_if_beaten(bruises)
  local who = bruises.subject
  if who.alive and bruises.state.subdual >= who.hp then who:surrender() end
end

return osr.effect {
  name = "Battered",
  description = "The tally of the blows to subdue that a foe has taken. When it reaches the foe's hit points, the foe surrenders.",
  kind = "battered", ends_on = "encounter_end",
  state = { subdual = 0 },
  before = {
    damage_taken = function(bruises, hit)
      if not (hit.source and hit:is("melee") and hit.source:is("subduing")) then return end
      bruises.state.subdual = bruises.state.subdual + hit.amount
      bruises.subject:apply { message = "{target} takes " .. hit.amount .. " subdual damage." }
      hit:set(0)
    end,
  },
  on = { hit_taken = yield_if_beaten, damage_taken = yield_if_beaten },
}
