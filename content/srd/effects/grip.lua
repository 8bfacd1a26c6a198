return osr.effect {
  description = "The effects listed in `held` end when this one does.",
  state = { held = {} },
  on = {
    finish = function(grip)
      for _, effect in ipairs(grip.state.held) do
        if effect then effect:release() end
      end
    end,
  },
}
