return osr.condition {
  description = "Bells do double damage, and no spell can be cast.",
  prevents = "casting",
  before = {
    damage_taken = function(_, hit)
      if hit:is("chiming") then hit:multiply(2) end
    end,
  },
}
