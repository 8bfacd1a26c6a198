local circumstance = osr.import("circumstance")

return osr.ability {
  description = "It surprises its foes more often than most, and may not be noticed until it is near.",
  params = { in_six = 3, when = "always", max_distance = false },
  value = {
    surprise = function(stealth, chance)
      if circumstance.holds(stealth.params.when, stealth.subject) then chance:set(stealth.params.in_six) end
    end,
  },
  on = {
    encounter_start = function(stealth)
      local beast, most = stealth.subject, stealth.params.max_distance
      if most and beast.position > most and circumstance.holds(stealth.params.when, beast) then beast:move(beast.position - most) end
    end,
  },
}
