local figures = { "bishop", "bear", "woman" }

return osr.command {
  name = "Turn a Figurehead", description = "The right one unlocks the iron door at Gannet Light.",
  by = "party", during = "exploring", requires = { area = "figureheads" },
  args = { figure = { choices = figures } },
  offers = function(_, menu)
    for _, figure in ipairs(figures) do menu:offer("Turn the " .. figure, { figure = figure }) end
  end,
  allow = function(_, request)
    if game:flag("figurehead_turned") then request:refuse("The bolts are already drawn.") end
  end,
  run = function(_, use)
    if use.args.figure == "woman" then
      game:set_flag("figurehead_turned", true)
      game:set_door { door = "V", locked = false }
      game:tell("Patient Anne turns her back, and bolts slide in the west door.")
    else
      game:tell("The " .. use.args.figure .. " turns, and a ballast stone drops from the roof.")
      game.party[1]:apply { save = "wands", damage = "1d6" }
    end
  end,
}
