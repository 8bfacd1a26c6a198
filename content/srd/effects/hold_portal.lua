return osr.effect {
  description = "On a door: it opens only for a creature of 3 more Hit Dice than the caster.",
  tags = "held_shut", duration = "2d6 turns",
  allow = {
    open = function(hold, attempt)
      if attempt.source.hd < hold.level + 3 then attempt:refuse("The door will not move.") end
    end,
  },
}
