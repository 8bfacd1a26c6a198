local hostile, indifferent = 5, 9

return osr.ability {
  description = "It never starts a battle. Once provoked it will fight, flee, or use only its powers.",
  params = { provoked = "fight" },
  rolled = {
    reaction = function(_, roll)
      if roll.total <= hostile then roll:modify(indifferent - roll.total) end
    end,
  },
  before = {
    act = function(nature, act)
      if nature.params.provoked == "powers" and act.name == "attack" then act:choose { action = "hold" } end
    end,
  },
  on = {
    battle_start = function(nature)
      if nature.params.provoked == "flee" and nature.subject.side == "monsters" then nature.subject:attach("fleeing") end
    end,
  },
}
