local barrier = osr.import("barrier")

return osr.spell {
  name = "Wall of Fire",
  description = "A curtain of flame that stops weak creatures and burns the strong who cross.",
  lists = { magic_user = 4 }, range = 60, target = "edge",
  run = function(_, cast) barrier.raise(cast, { extends = "wall_of_fire", concentration = true }, 12) end,
}
