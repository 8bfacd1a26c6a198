return osr.ability {
  description = "It may have random spells in mind: so many of each level, from a class's list.",
  params = { percent = 100, slots = { 1 }, list = "magic_user" },
  on = {
    spawn = function(ability)
      local params, spells = ability.params, {}
      if params.percent < 100 and game:roll("1d100") > params.percent then return end
      for level, count in ipairs(params.slots) do
        local choices = game:spells(params.list, level)
        for _ = 1, count do spells[#spells + 1] = game:pick(choices) end
      end
      ability.subject:gain { spell = spells }
    end,
  },
}
