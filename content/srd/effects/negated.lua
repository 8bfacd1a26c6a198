return osr.effect {
  description = "The item does nothing this round.",
  kind = "negated", duration = "1 round", secret = true,
  allow = {
    use = function(self, use)
      if use.item == self.item then use:refuse("Its power is negated.") end
    end,
  },
}
