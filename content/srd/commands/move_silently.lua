return osr.command {
  name = "Move silently",
  description = "A thief tries to go unheard: to steal, or to slip past foes if no companion is heard either. The roll is secret.",
  during = "exploring",
  requires = { is = "thief" },
  params = { lasts = "2 turns", leads_party = false },
  run = function(self, use)
    local thief, params = use.source, self.params
    game:tell(thief.name .. " creeps on, as softly as may be.")
    thief:attach { extends = "creeping", duration = params.lasts }
    local silent = thief:check("move_silently")
    for _, member in ipairs(game.party) do
      local unheard = silent
      if member ~= thief and not params.leads_party then unheard = member:check("move_silently") end
      -- Those who fail have the effect too, so that nothing the players are told depends on the roll.
      local footfall = { extends = "footfall", duration = params.lasts }
      if unheard then footfall.tags = "silent_footfall" end
      member:cure("footfall")
      member:attach(footfall)
    end
  end,
}
