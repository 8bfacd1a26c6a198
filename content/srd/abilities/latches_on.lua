local tactics = osr.import("tactics")

return osr.ability {
  description = "After a hit it holds on, and does its damage each round with no roll until one of the two dies.",
  params = { damage = "1d3", at_once = false, leaves_when_fed = false },
  state = { victim = "" },
  before = {
    act = function(grip, act)
      local beast = grip.subject
      local victim = tactics.recall(beast.state.victim)
      if not victim or victim.side == beast.side or not tactics.fights(beast) then return end
      act:choose { action = "hold" }
      tactics.keep_up(beast, victim)
      victim:damage(grip.params.damage)
    end,
  },
  on = {
    hit = function(grip, hit)
      if not hit.target.alive then return end
      grip.subject.state.victim = hit.target.id
      hit.target:apply { message = "{source} fastens on {target}!" }
      if grip.params.at_once then hit.target:damage(grip.params.damage) end
    end,
    kill = function(grip)
      grip.subject.state.victim = ""
      if grip.params.leaves_when_fed then grip.subject:attach("fleeing") end
    end,
    battle_end = function(grip) grip.subject.state.victim = "" end,
  },
}
