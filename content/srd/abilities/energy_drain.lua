return osr.ability {
  description = "A hit takes levels, with no save. Someone who is left with none `rises` as the same monster.",
  params = { levels = 1, xp = "level_minimum", rises = "1 day" },
  on = {
    hit = function(drain, hit)
      local victim, params, kind = hit.target, drain.params, drain.subject.monster
      if not victim.alive then return end
      victim:apply { drain = { levels = params.levels, xp = params.xp, slain = "The victim will rise as one of the same kind." } }
      if kind and victim.class and not victim.alive then
        victim:attach { extends = "rising", duration = params.rises, state = { monster = kind, died = game.round } }
      end
    end,
  },
}
