local WARY_ABOVE_LEVEL, HARDER_BY, BEST_CHANCE = 5, 5, 99

return osr.command {
  name = "Pick a pocket",
  description = "A thief steals from a person or a group. A roll of over twice the chance is noticed.",
  during = { "town", "exploring", "encounter" },
  requires = { is = "thief" },
  args = { victim = { type = "stranger", description = "A person or a group that is at hand." } },
  params = { reaction = "hostile", takes = "1 round" },
  allow = function(_, use)
    local victim = assert(game:stranger(use.args.victim))
    if victim.helpless then return end
    if victim.attitude == "hostile" or victim.attitude == "attacks" then use:refuse("They are on their guard.") end
  end,
  run = function(self, use)
    local thief, victim = use.source, assert(game:stranger(use.args.victim))
    local penalty = HARDER_BY * math.max(victim.level - WARY_ABOVE_LEVEL, 0)
    local chance, roll = math.min(thief:skill("pick_pockets") - penalty, BEST_CHANCE), game:roll("d%")
    if roll <= chance then
      if not thief:rob(victim.id) then game:tell(thief.name .. " finds nothing worth taking on " .. victim.name .. ".") end
    elseif roll <= 2 * chance or victim.helpless then
      game:tell(thief.name .. " gets nothing from " .. victim.name .. ", but is not noticed.")
    else
      game:tell(thief.name .. " is caught trying to rob " .. victim.name .. ".")
      return game:confront(victim.id, self.params.reaction)
    end
    game:pass_time(self.params.takes)
  end,
}
