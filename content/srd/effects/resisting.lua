return osr.effect {
  description = "Damage of one `element` does nothing to the subject, unless it is magical or a monster's own.",
  stacking = "refresh", state = { element = "fire" },
  before = {
    -- Not immune_unless_magical, which would also stop a dragon's breath and a salamander's heat.
    damage_taken = function(ward, hit)
      local ordinary = not hit:is { "magical", "breath" } and (hit.item or not hit.source)
      if ordinary and hit:is(ward.state.element) then hit:set(0) end
    end,
  },
}
