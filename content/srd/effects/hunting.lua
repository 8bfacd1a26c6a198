local tactics = osr.import("tactics")

return osr.effect {
  description = "The subject attacks its quarry whenever it can, and is gone once the encounter is over.",
  dispellable = false,
  state = { quarry = false },
  before = {
    act = function(hunt, act)
      local hunter, quarry = hunt.subject, hunt.state.quarry
      if not (quarry and quarry.alive and quarry.position and hunter:sees(quarry)) then return end
      if hunter:reaches(quarry) or not hunter.in_melee then tactics.go_for(act, quarry) end
    end,
  },
  on = { encounter_end = function(hunt) hunt.subject:remove() end },
}
