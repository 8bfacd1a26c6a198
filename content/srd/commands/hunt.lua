local daytime, travel = osr.import("daytime"), osr.import("travel")

return osr.command {
  name = "Hunt for a day",
  description = "A day with no travel and no rest, and a chance of game.",
  by = "party", during = "exploring", requires = { area = "wilderness" },
  params = { chance = 1, time = "12 hours", meat = "4d6", food = "rations_standard" },
  allow = function(_, request)
    if daytime.night() then request:refuse("It is too dark to hunt.") end
  end,
  run = function(self)
    game:pass_time(self.params.time)
    if not travel.undisturbed() then return end
    if game:roll("1d6") <= self.params.chance then
      local days = game:roll(self.params.meat)
      game:tell("The hunters bring down game: a day's food for " .. days .. ".")
      travel.share_food(self.params.food, days)
    else
      game:tell("The hunters come back with nothing.")
    end
    travel.camp()
  end,
}
