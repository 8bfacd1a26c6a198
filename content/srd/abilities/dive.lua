return osr.ability {
  description = "Its first attack of a battle is at +2.",
  state = { dived = false },
  value = {
    attack = function(ability, attack)
      if not ability.subject.state.dived then attack:modify(2) end
    end,
  },
  on = {
    attack = function(ability) ability.subject.state.dived = true end,
    battle_end = function(ability) ability.subject.state.dived = false end,
  },
}
