local risen = osr.import("risen")

return osr.effect {
  description = "Unless the subject is raised within a day, it rises as a ghoul, and is lost for good.",
  kind = "drained_of_blood", duration = "1 day", stacking = "refresh", secret = true,
  on = {
    encounter_end = function(taint) risen.leave_behind(taint, "ghoul") end,
    expire = function(taint)
      local corpse = taint.subject
      if corpse.alive or corpse.death.permanent then return end
      corpse:kill { permanent = true }
      game:tell(corpse.name .. " rises as one of the undead.")
      if game.cell and not corpse.away then game:spawn { monster = "ghoul", distance = 5 } end
    end,
  },
}
