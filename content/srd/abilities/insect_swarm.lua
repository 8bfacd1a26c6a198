local tactics = osr.import("tactics")

local ranks_covered = 6

return osr.ability {
  description = "It needs no attack roll: everyone inside its 10' by 30' is bitten each round.",
  state = { dunked = false },
  before = { act = function(_, act) tactics.approach(act) end },
  on = {
    block_end = function(swarm)
      if not tactics.fights(swarm.subject) then return end
      for _, who in ipairs(swarm.subject:find { side = "foes", within = 5, except = "petrified" }) do
        if not who.holder and who.rank <= ranks_covered and not who.state.dunked then
          who:attach("swarmed")
          who.state.dunked = game:at("water")
        end
      end
    end,
    battle_start = function(swarm)
      for _, who in ipairs(swarm.subject:find { side = "foes" }) do who.state.dunked = false end
    end,
  },
}
