local keys = osr.import("keys")

return osr.command {
  name = "Wind the Key", during = "town", uses = "1 per day", requires = { gp = 10 },
  args = { extra = { type = "integer", default = 0 } },
  run = function(_, use)
    local turns = keys.turns() + use.args.extra
    use.source:lose { gp = 10 }
    use.source:gain { xp = turns }
    game:emit("wound", { who = use.source, turns = turns })
    game:set_flag("wound", true)
  end,
}
