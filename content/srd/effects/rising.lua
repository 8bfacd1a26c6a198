local risen = osr.import("risen")

return osr.effect {
  description = "The corpse rises as a monster when this runs out, unless it has been raised first.",
  kind = "rising", secret = true,
  state = { monster = "wight", died = 0 },
  on = {
    encounter_end = function(rising) risen.leave_behind(rising, rising.state.monster) end,
    expire = function(rising)
      local death = rising.subject.death
      if death and death.round == rising.state.died and not death.permanent then risen.replace(rising.subject, rising.state.monster) end
    end,
  },
}
