local circumstance = osr.import("circumstance")

return osr.ability {
  description = "Its attack rolls shift while some circumstance holds.",
  params = { modifier = -1, when = "daylight" },
  value = {
    attack = function(ability, attack)
      if circumstance.holds(ability.params.when, ability.subject) then attack:modify(ability.params.modifier) end
    end,
  },
}
