return osr.effect {
  extends = "aloft",
  description = "The subject rises and sinks at will, so many feet a round, but needs a ceiling or a wall to go sideways.",
  tags = { "aloft", "levitating" },
  state = { rise = 20 },
  on = {
    move = function(self)
      if game:at("open_sky") then self.state.low_until = game.round + 1 end
    end,
  },
}
