local barrier = osr.import("barrier")

return osr.effect(barrier.effect({
  description = "A barrier that stops those under 4 Hit Dice, and burns others: doubly if they are undead or of frost.",
  shields = true, opaque = true,
  passes = function(_, who) return who.hd >= 4 end,
  crossing = function(_, who) who:damage(who:is { "undead", "cold_creature" } and "1d6x2" or "1d6", { type = { "fire", "magic" } }) end,
}, {}))
