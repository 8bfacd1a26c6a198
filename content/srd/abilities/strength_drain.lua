return osr.ability {
  description = "A hit takes 1 STR for 8 turns. A victim with none left becomes one of its kind.",
  state = { full = 0 },
  on = {
    hit = function(drain, hit)
      local victim, lost = hit.target, 0
      if not victim.alive then return end
      -- A score never reads below 3, so the losses are counted.
      for _, effect in ipairs(victim.effects) do
        if effect:is("strength_drain") then lost = lost + 1 end
      end
      if lost == 0 then victim.state.full = victim.str end
      if lost + 1 < victim.state.full then
        -- Of the penalties from effects only the worst counts, unless each has a stack of its own.
        victim:attach { duration = "8 turns", modify = { str = -1, stack = game.round .. "/" .. lost } }
      else
        victim:kill { permanent = true }
        drain.subject:spawn { monster = drain.subject.monster, same_group = true }
      end
    end,
  },
}
