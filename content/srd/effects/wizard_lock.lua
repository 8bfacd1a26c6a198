return osr.effect {
  description = "On a door: it opens only for the caster, and for casters 3 or more levels higher.",
  allow = {
    open = function(lock, attempt)
      local who = attempt.source
      if who ~= lock.source and not (who:is("caster") and who.level >= lock.level + 3) then attempt:refuse("The door will not move.") end
    end,
  },
}
