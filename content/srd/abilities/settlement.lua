local bands = osr.import("bands")
local officers = osr.import("officers")

return osr.ability {
  tier = "referee",
  description = "With its retinue, its lair is part of a camp or village, whose numbers and officers are rolled for the referee.",
  params = { kind = "camp", population = "5d6x10", officers = {}, walled_percent = 0 },
  on = {
    muster = function(ability, meeting)
      if meeting.name ~= "lair" or not game.retinue then return end
      local params = ability.params
      local population = math.max(game:roll(params.population), #meeting.targets)
      local walled = params.walled_percent > 0 and bands.lucky { percent = params.walled_percent }
      local report = string.format("Their %s%s holds %d.", walled and "walled " or "", params.kind, population)
      officers.present(ability.subject, report, params.officers, population)
    end,
  },
}
