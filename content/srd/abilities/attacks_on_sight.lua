local circumstance = osr.import("circumstance")

local hostile = 4

return osr.ability {
  description = "It attacks with no reaction roll, and no parley stops it. One that warns makes threats for a round first.",
  params = { when = "always", otherwise = 0, warns = false },
  on = {
    encounter_start = function(temper)
      local beast = temper.subject
      if beast.side ~= "monsters" or not beast.able or game.stance == "attacks" then return end
      if circumstance.holds(temper.params.when, beast) then game:set_stance(temper.params.warns and "hostile" or "attacks") end
    end,
  },
  value = {
    reaction = function(temper, reaction)
      if not circumstance.holds(temper.params.when, temper.subject) then
        reaction:modify(temper.params.otherwise)
      elseif not temper.params.warns then
        reaction:modify(-20)
      end
    end,
  },
  rolled = {
    reaction = function(temper, roll)
      if temper.params.warns and circumstance.holds(temper.params.when, temper.subject) then roll:modify(hostile - roll.total) end
    end,
  },
}
