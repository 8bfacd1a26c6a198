local barrier = osr.import("barrier")

return osr.effect(barrier.effect({
  description = "A barrier: a door that opens for its locker, and for casters 3 or more levels higher.",
  shields = true,
  passes = function(door, who) return who == door.source or who:is { "caster", "spell_user" } and who.level >= door.level + 3 end,
}, { tags = "held_shut" }))
