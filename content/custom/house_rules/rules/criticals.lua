return osr.rule {
  name = "Criticals and Fumbles",
  description = "A natural 20 does the most that the dice can. A natural 1 leaves the attacker open.",
  rolled = {
    attack = function(_, attack)
      if attack.natural == 20 then
        attack.damage:maximise()
      elseif attack.natural == 1 then
        attack.source:forfeit("attacks")
        attack.source:apply { effect = { duration = "2 rounds", modify = { ac = -2 } } }
      end
    end,
  },
}
