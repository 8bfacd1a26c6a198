return osr.command {
  name = "Turn a Figurehead", description = "The right one unlocks the iron door at Gannet Light.",
  during = "exploring", requires = { area = "figureheads" },
  args = { figure = { choices = { "bishop", "bear", "woman" } } },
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
      use.source:apply { save = "wands", damage = "1d6" }
    end
  end,
}
