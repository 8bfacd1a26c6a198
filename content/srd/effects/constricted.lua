return osr.effect {
  description = "The subject is held by some limbs of a monster, and each may spoil its aim.",
  kind = "constricted", prevents = "moving", ends_on = { "battle_end", "death" },
  state = { limbs = {}, penalty = 0 },
  value = {
    attack = function(grip, bonus) bonus:modify(grip.state.penalty * #grip.state.limbs) end,
  },
  on = { start = { message = "{target} is caught in the coils!" } },
}
