local barrier = osr.import("barrier")

return osr.effect(barrier.effect({
  description = "A barrier that nothing passes.",
  shields = true, opaque = true,
  passes = function() return false end,
}, { passage = "wall" }))
