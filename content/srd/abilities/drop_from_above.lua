local tactics = osr.import("tactics")

return osr.ability {
  description = "It drops on a surprised party, and its first attack is on anyone, in any rank.",
  state = { victim = "" },
  value = {
    reaction = function(drop, reaction)
      if drop.subject.state.victim ~= "" then reaction:modify(-20) end
    end,
  },
  before = {
    act = function(drop, act)
      local beast = drop.subject
      local victim = tactics.recall(beast.state.victim)
      beast.state.victim = ""
      if not victim or not tactics.fights(beast) then return end
      act:choose { action = "hold" }
      beast:attack(victim)
    end,
  },
  on = {
    encounter_start = function(drop)
      local beast = drop.subject
      local foes = tactics.foes(beast)
      if #foes == 0 or not foes[1].surprised or game:at("open_sky") and not game:at("vegetation") then return end
      local victim = game:pick(foes)
      beast.state.victim = victim.id
      beast:move(beast:distance(victim) or 0)
      victim:apply { message = "{source} drops on {target}!" }
    end,
  },
}
