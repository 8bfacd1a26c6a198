return osr.effect {
  description = "The subject goes only where its rider does. If it bolts, the rider is left behind.",
  kind = "ridden", stacking = "ignore", ends_on = "death",
  state = { rider = false },
  before = {
    move = function(ridden, move)
      if move.name == "retreat" then ridden:release() else move:stop(move.from) end
    end,
  },
  on = {
    finish = function(ridden)
      for _, who in ipairs { ridden.subject, ridden.state.rider or nil } do who:cure { "riding", "winged" } end
    end,
  },
}
