return osr.ability {
  description = "The liquid clings, and does its damage once more a round later.",
  on = {
    damage_dealt = function(_, hit)
      if not hit.target.alive then return end
      local again = { damage = { dice = hit.dice, type = hit.types } }
      hit.target:attach { kind = "splash_douse", duration = "1 round", on = { expire = again } }
    end,
  },
}
