local barrier, door = osr.import("barrier"), osr.import("door")

return osr.effect(barrier.effect({
  description = "A barrier: a door that opens for its locker, and for casters 3 or more levels higher. Some can seep under it.",
  shields = true, opaque = true,
  passes = function(lock, who) return who:is("crack") or door.admits(lock, who) end,
}, { tags = "held_shut" }))
