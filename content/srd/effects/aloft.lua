local terrain = osr.import("terrain")

return osr.effect {
  description = "The subject is off the ground: over floor traps and terrain, and out of reach where there is room to rise.",
  tags = { "aloft", "flying" },
  abilities = { bombing = { odds = "0%" } },
  state = { low_until = -1 },
  allow = {
    trap = function(_, trap)
      if trap.name == "enter" then trap:refuse("It does not touch the floor.") end
    end,
    attacked = function(self, attack)
      local high = game:at { "high_ceiling", "open_sky" } and game.round > self.state.low_until and not self.subject.holder
      if high and attack:is("melee") and not terrain.flies(attack.source) then attack:refuse("It is too high to reach.") end
    end,
  },
  on = {
    -- To strike at the ground it has to come down, until the end of the next round.
    attack = function(self, attack)
      if attack:is("melee") and not terrain.flies(attack.target) then self.state.low_until = game.round + 1 end
    end,
  },
}
