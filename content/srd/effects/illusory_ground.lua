return osr.effect {
  description = "On a cell: it seems to be other terrain, until the party steps there.",
  state = { seems = "", whole = false },
  on = {
    step = function(ground)
      game:tell("The " .. ground.state.seems .. " melts away.")
      if ground.state.whole then ground.state.whole:release() end
    end,
  },
}
