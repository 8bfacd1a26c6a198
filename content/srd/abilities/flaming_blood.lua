return osr.ability {
  description = "Whoever cuts it in melee must save against death, or take 2d6 from the fire that spurts out.",
  on = {
    hit_taken = function(_, hit)
      if hit.item and hit:is("melee") and not hit:is("blunt") then
        hit.source:apply { save = "death", damage = { dice = "2d6", type = "fire" } }
      end
    end,
  },
}
