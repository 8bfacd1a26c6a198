return osr.spell {
  name = "Protection from Normal Missiles",
  description = "Common arrows and the like cannot hurt one creature, though boulders and magic ones can.",
  lists = { magic_user = 3 }, mode = "ward", range = 30,
  effect = {
    duration = "12 turns",
    before = {
      damage_taken = function(_, hit)
        local enchanted = hit:is { "magic", "magical" }
        local hurled_by_giant = hit:is("potion_of_giant_strength") or hit.source and hit.source:is("huge") and not hit.item
        if hit:is("missile") and not enchanted and not hurled_by_giant then hit:set(0) end
      end,
    },
  },
}
