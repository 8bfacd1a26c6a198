local tactics = osr.import("tactics")

return osr.ability {
  description = "Its second attack comes at the very end of the round.",
  state = { victim = "", struck = -1 },
  on = {
    attack = function(speed, attack)
      local beast = speed.subject
      if game.battle_round == 0 or beast.state.struck == game.round then return end
      beast.state.victim, beast.state.struck = attack.target.id, game.round
      beast:forfeit("attacks")
    end,
    round_end = function(speed)
      local beast = speed.subject
      if beast.state.struck ~= game.round or not tactics.fights(beast) then return end
      local victim = tactics.recall(beast.state.victim)
      if not (victim and beast:reaches(victim)) then victim = tactics.foes(beast, "reach")[1] end
      if victim then beast:attack(victim) end
    end,
  },
}
