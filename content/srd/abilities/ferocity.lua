return osr.ability {
  description = "A victim of 3 Hit Dice or fewer must save against death, or flee.",
  state = { faced = -1 },
  on = {
    attack = function(_, attack)
      local victim = attack.target
      if not victim.alive or victim.hd > 3 or victim:is("afraid") or victim.state.faced == game.round then return end
      victim.state.faced = game.round -- one save a round, however many bites
      victim:apply { save = "death", effect = { condition = "afraid", ends_on = "encounter_end" } }
    end,
  },
}
