local paddles = { "sea", "land", "drain" }
local order = { "drain", "land", "sea" }

return osr.command {
  name = "Draw a Paddle", description = "All three, in the right order, empty the sump at Overy Sluice.",
  by = "party", during = "exploring", requires = { area = "paddle_room" },
  args = { paddle = { choices = paddles } },
  state = { drawn = 0 },
  offers = function(_, menu)
    for _, paddle in ipairs(paddles) do menu:offer("Draw the paddle marked " .. paddle:upper(), { paddle = paddle }) end
  end,
  allow = function(_, request)
    if game:flag("sump_drained") then request:refuse("All three are up.") end
  end,
  run = function(self, use)
    if use.args.paddle ~= order[self.state.drawn + 1] then
      self.state.drawn = 0
      game:tell("Water bursts from the slot, and all the paddles slam down.")
      game.party[1]:apply { save = "breath", damage = "1d6" }
      return
    end
    self.state.drawn = self.state.drawn + 1
    game:tell("The paddle comes up, and stays up.")
    if self.state.drawn == #order then
      game:tell("Somewhere below, a great deal of water leaves a room.")
      game:set_flag("sump_drained", true)
    end
  end,
}
