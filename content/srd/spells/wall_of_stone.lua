local barrier = osr.import("barrier")

return osr.spell {
  name = "Wall of Stone",
  description = "Raises a lasting barrier of solid rock.",
  lists = { magic_user = 5 }, range = 60, target = "edge",
  run = function(_, cast) barrier.raise(cast, { extends = "wall_of_stone", dismissible = true }, 5) end,
}
