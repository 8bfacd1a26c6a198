local circumstance = osr.import("circumstance")

local hostile = 4

return osr.ability {
  description = "No reaction roll is high enough to stop it attacking. One that warns makes threats for a round first.",
  params = { when = "always", otherwise = 0, warns = false },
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
