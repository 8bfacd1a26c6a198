return osr.ability {
  description = "Its initiative is shifted; 20 either way settles it. Beside creatures of another kind it shares their side's roll.",
  params = { modifier = 0 },
  before = {
    initiative = function(ability, roll)
      local others = ability.subject:find { side = "friends", except = ability.subject.monster }
      if #others == 0 or game:rule("individual_initiative") then roll:modify(ability.params.modifier) end
    end,
  },
}
