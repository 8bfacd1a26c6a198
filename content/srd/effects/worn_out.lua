return osr.effect {
  description = "The subject is exhausted until it has had a full day's rest.",
  condition = "exhausted", stacking = "ignore", modify = { attack = -2, damage = -2, defence = -2 },
  on = {
    rest = function(self, rest)
      if rest.name == "day" then self:release() end
    end,
  },
}
