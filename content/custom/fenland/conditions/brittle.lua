return osr.condition {
  description = "Sound and blunt weapons do double damage.",
  before = {
    damage_taken = function(_, hit)
      if hit:is { "sonic", "blunt" } then hit:multiply(2) end
    end,
  },
}
