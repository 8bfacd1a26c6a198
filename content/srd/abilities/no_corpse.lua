return osr.ability {
  description = "When it is slain it returns to its own plane, and leaves nothing behind.",
  on = { death = function(ability) ability.subject:remove() end },
}
