return osr.spell {
  extends = "resist_fire",
  name = "Resist Cold",
  description = "Shields those nearby from common cold, and lessens the harm of magical frost.",
  lists = { cleric = 1 },
  params = { element = "cold" },
  target = { kind = "party", within = 30 },
  effect = { duration = "6 turns" },
  run = function(spell, cast)
    local element = spell.params.element
    for _, foe in ipairs(cast.target == cast.source and cast.source:find { side = "foes", within = 30 } or {}) do
      foe:attach { extends = "resisting", duration = "6 turns", state = { element = element }, modify = { save = 2, resistance = 1, only = element } }
    end
  end,
}
