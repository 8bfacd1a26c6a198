return osr.command {
  name = "Set the Stage", during = "exploring", by = "referee",
  run = function()
    local ada, bram, cass = game.party[1], game.party[2], game.party[3]
    local sword = ada:receive("pendulum")
    sword:awaken { intelligence = 7, ego = 1, alignment = "lawful" }
    sword:attach("oiled")
    bram:attach("oiled")
    bram:attach { condition = "ringing", duration = "1 day" }
    game.cell:attach { kind = "lamplight", duration = "1 day", light = { radius = 30 } }
    game.cell:edge("north"):attach { kind = "chalk_mark" }
    game.cell:drop("mallet")
    cass:leave("town")
    ada:cast("call_mice")
    game:spawn { monster = "automaton", count = 2, distance = 5, with = { name = "Gilded Automaton", ac = 3 } }
    game:set_stance("attacks")
  end,
}
