local door = osr.import("door")

return osr.effect {
  description = "On a door: it opens only for the caster, and for casters 3 or more levels higher.",
  allow = {
    open = function(lock, attempt)
      if not door.admits(lock, attempt.source) then attempt:refuse("The door will not move.") end
    end,
  },
}
