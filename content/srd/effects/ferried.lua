local terrain = osr.import("terrain")

return osr.effect {
  description = "A flyer carries the subject, as far as firm ground.",
  tags = { "aloft", "ferried" }, stacking = "ignore", every = "1 turn",
  on = {
    step = function(self)
      if not game:at { "chasm", "deep_water", "cliff" } then self:release() end
    end,
    tick = function(self)
      if not terrain.ferrier() then self:release() end
    end,
  },
}
