return osr.ability {
  description = "Common fire does no harm. Fiery magic and breath are easier to escape, and hurt less.",
  modify = { save = 2, resistance = 1, only = "fire" },
  before = {
    damage_taken = function(_, hit)
      if hit:is("fire") and not hit:is { "magical", "breath" } then hit:set(0) end
    end,
  },
}
