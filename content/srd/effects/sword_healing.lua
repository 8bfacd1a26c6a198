return osr.effect {
  description = "The subject regains 1 hit point a round, so many times.",
  ends_on = "death",
  state = { left = 6 },
  on = {
    tick = function(self)
      self.subject:heal(1)
      self.state.left = self.state.left - 1
      if self.state.left <= 0 then self:release() end
    end,
  },
}
