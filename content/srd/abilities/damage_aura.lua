return osr.ability {
  description = "Each round of battle, every other creature within 20' takes 1d8.",
  params = { type = "fire" },
  on = {
    round_end = function(aura)
      if not aura.subject.alive then return end
      for _, who in ipairs(aura.subject:find { within = 20, except = aura.subject.monster }) do
        who:damage("1d8", { type = aura.params.type })
      end
    end,
  },
}
