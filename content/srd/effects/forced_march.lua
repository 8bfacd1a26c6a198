return osr.effect {
  description = "The subject marches half as far again today, and must rest tomorrow.",
  kind = "forced_march", stacking = "ignore",
  on = {
    day = function(self)
      self.subject:attach("spent")
      self:release()
    end,
  },
}
