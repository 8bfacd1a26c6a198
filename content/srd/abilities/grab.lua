local tactics = osr.import("tactics")

return osr.ability {
  description = "A hit holds the victim, and next round it is bitten with no chance of a miss.",
  state = { victim = "" },
  before = {
    act = function(grab, act)
      local beast = grab.subject
      local victim = tactics.recall(beast.state.victim)
      beast.state.victim = ""
      if not victim or victim.side == beast.side or not tactics.fights(beast) then return end
      act:choose { action = "hold" }
      victim:apply { message = "{source} bites {target}, who is held fast!", damage = "2d8" }
    end,
  },
  on = {
    hit = function(grab, hit)
      grab.subject.state.victim = hit.target.id
      hit.target:apply { effect = { duration = "2 rounds", stacking = "refresh", prevents = "moving", ends_on = "battle_end" } }
    end,
    battle_end = function(grab) grab.subject.state.victim = "" end,
  },
}
