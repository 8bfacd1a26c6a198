local barrier = osr.import("barrier")

return osr.effect(barrier.effect({
  description = "A barrier that stops those under 4 Hit Dice, and chills others: doubly if they are of fire.",
  shields = true,
  passes = function(_, who) return who.hd >= 4 end,
  crossing = function(_, who) who:damage(who:is("uses_fire") and "1d6x2" or "1d6", { type = { "cold", "magic" } }) end,
}, {}))
