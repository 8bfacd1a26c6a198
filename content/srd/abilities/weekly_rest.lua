local travel = osr.import("travel")

return osr.ability {
  description = "A party that goes on after six days outdoors, with no day off, is footsore.",
  params = { days = 6 },
  state = { days = 0, last_day = -1, last_round = 0 },
  on = {
    hour_outdoors = function(self, hour)
      if hour:is("resting") then return end
      local state = self.state
      if game.round - state.last_round > travel.day then state.days = 0 end
      state.last_round = game.round
      local today = math.floor((game.round - 1) / travel.day)
      if state.last_day == today then return end
      state.days, state.last_day = state.days + 1, today
      if state.days <= self.params.days then return end
      if state.days == self.params.days + 1 then game:tell("The party is footsore, and will fight the worse for it until it rests for a day.") end
      game:apply { to = "party", effect = "footsore" }
    end,
  },
}
