return osr.effect {
  description = "The subject is thrown out of melee, and loses its next action.",
  kind = "swept_aside", stacking = "ignore", duration = "2 rounds", ends_on = "battle_end",
  on = {
    start = function(swept)
      swept.subject:apply { message = "{target} is swept aside!" }
      swept.subject:move(-10)
    end,
  },
  before = {
    act = function(swept, act)
      act:choose { action = "hold" }
      swept:release()
    end,
  },
}
