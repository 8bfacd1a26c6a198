local terrain = osr.import("terrain")

return osr.effect {
  description = "On a cell: its water stands aside, and so does that of its parts.",
  duration = "6 turns", covers = { "water", "running_water", "deep_water", "very_deep_water" },
  state = { parts = {} },
  on = {
    finish = function(lane)
      terrain.release_parts(lane)
      if lane.cell == game.cell then game:tell("The water floods back.") end
    end,
  },
}
