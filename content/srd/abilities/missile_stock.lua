return osr.ability {
  description = "It has only so many missiles, and grows a few more each day.",
  params = { stock = 24, regrow = 2 },
  state = { spent = 0 },
  allow = {
    attack = function(ability, attack)
      if attack:is("missile") and ability.subject.state.spent >= ability.params.stock then attack:refuse("It has no missiles left.") end
    end,
  },
  on = {
    attack = function(ability, attack)
      if attack:is("missile") then ability.subject.state.spent = ability.subject.state.spent + 1 end
    end,
    day = function(ability) ability.subject.state.spent = math.max(ability.subject.state.spent - ability.params.regrow, 0) end,
  },
}
