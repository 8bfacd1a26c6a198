return osr.command {
  name = "Carouse", description = "Spend a day and some gold on drink, for XP.",
  during = "town", uses = "1 per visit", requires = { gp = 100 },
  allow = function(_, request)
    if not game:rule("carousing") then request:refuse("The house rule carousing is off.") end
  end,
  run = function(_, use)
    local who = use.source
    local spent = math.min(game:roll("1d6x100"), who.gp)
    who:lose { gp = spent }
    who:gain { xp = spent }
    game:emit("caroused", { who = who, gp = spent })
    game:pass_time("1 day")
    who:apply { save = "death", roll_table = "mishaps" }
  end,
}
