return osr.ability {
  description = "A bite that rolls high enough, or beats what it needs by a margin, swallows its victim.",
  params = {
    natural = 20, margin = false, prey = { "small", "medium" }, damage = "1d6",
    weapon = "edged", inner_ac = false, paralyses = false, drowns_after = false,
  },
  allow = {
    attack = function(gullet, attack)
      if attack.target.holder == gullet.subject then attack:refuse("It has swallowed that one.") end
    end,
  },
  value = {
    ac = function(gullet, ac)
      if gullet.params.inner_ac and ac.source and ac.source.holder == gullet.subject then ac:set(gullet.params.inner_ac) end
    end,
  },
  on = {
    attack = function(gullet, bite)
      local params, victim = gullet.params, bite.target
      if bite.name ~= "bite" or not bite.passed or not victim.position or victim.holder or not victim:is(params.prey) then return end
      local by_margin = params.margin and bite.natural > 0 and bite.total - bite.needed >= params.margin
      if not (by_margin or params.natural and bite.natural >= params.natural) then return end
      victim:apply { message = "{source} swallows {target}!" }
      gullet.subject:hold(victim)
      local inside = { damage = params.damage, weapon = params.weapon, drowns_after = params.drowns_after or 0 }
      local limp = params.paralyses and victim.alive and not victim:save("death")
      victim:attach { extends = "swallowed", state = inside, condition = limp and "paralysed" or nil, duration = not victim.alive and "6 turns" or nil }
    end,
    death = function(gullet)
      for _, dead in ipairs { false, true } do
        for _, who in ipairs(game:find { only = "swallowed", dead = dead }) do
          local swallowed = who:effect("swallowed")
          if swallowed and swallowed.source == gullet.subject then swallowed:release() end
        end
      end
    end,
  },
}
