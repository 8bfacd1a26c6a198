local bands = osr.import("bands")

return osr.ability {
  description = "With its retinue, its lair also holds a ruler, and perhaps guards. "
    .. "Each is a spawn or a list of them; `guard_hp` is rolled for each guard.",
  params = { ruler = false, guards = false, guard_hp = false },
  on = {
    muster = function(ability, meeting)
      if meeting.name ~= "lair" or not game.retinue then return end
      local host, params = ability.subject, ability.params
      for _, guard in ipairs(params.guards and bands.spawn(host, params.guards, true) or {}) do
        local more = params.guard_hp and game:roll(params.guard_hp) - guard.max_hp or 0
        if more > 0 then guard:gain { max_hp = more } elseif more < 0 then guard:lose { max_hp = -more } end
      end
      if params.ruler then bands.spawn(host, params.ruler, true, "leader") end
    end,
  },
}
