return osr.spell {
  name = "Neutralize Poison",
  description = "Draws out a poison, and revives one whom it has killed within ten rounds.",
  lists = { cleric = 4 }, mode = "neutralize", range = "touch",
  useful = function(_, cast)
    local death = cast.target.death
    local recent = death and death.poison and game.round - death.round <= 10
    if not (recent or cast.target.alive and cast.target:is("poisoned")) then cast:refuse("There is no poison to draw.") end
  end,
  revive = true,
  cure = "poisoned",
}
