local barrier = osr.import("barrier")

return osr.effect(barrier.effect({
  description = "A barrier: a door that those of 3 more Hit Dice than its holder can force in a round. Some can seep under it.",
  shields = true, opaque = true,
  passes = function(door, who) return who:is("crack") or who.hd >= door.level + 3 end,
  crossing = function(_, who)
    if who:is("crack") then return end
    who:apply { message = "{target} batters at the door.", effect = { kind = "forcing", prevents = "attacking", duration = "1 round" } }
  end,
}, { tags = "held_shut" }))
