local barrier = osr.import("barrier")

return osr.effect(barrier.effect({
  description = "A barrier: a door that only those of 3 more Hit Dice than its holder can force.",
  shields = true,
  passes = function(door, who) return who.hd >= door.level + 3 end,
}, { tags = "held_shut" }))
