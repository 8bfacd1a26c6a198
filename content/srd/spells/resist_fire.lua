return osr.spell {
  name = "Resist Fire",
  description = "Shields one creature from common heat, and lessens the harm of magical flame.",
  lists = { cleric = 2 }, mode = "resist", range = 30,
  params = { element = "fire" },
  effect = {
    duration = "2 turns", stacking = "refresh",
    modify = { save = 2, resistance = 1, only = "$element" },
    before = {
      -- Not immune_unless_magical, which would also stop a dragon's breath and a salamander's heat.
      damage_taken = function(ward, hit)
        local ordinary = not hit:is { "magical", "breath" } and (hit.item or not hit.source)
        if ordinary and hit:is(ward.params.element) then hit:set(0) end
      end,
    },
  },
}
