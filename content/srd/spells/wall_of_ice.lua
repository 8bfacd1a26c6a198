local barrier = osr.import("barrier")

return osr.spell {
  name = "Wall of Ice",
  description = "A sheet of ice that stops weak creatures and chills the strong who smash through.",
  lists = { magic_user = 4 }, range = 120, target = "edge",
  run = function(_, cast) barrier.raise(cast, { extends = "wall_of_ice", duration = "12 turns" }, 12) end,
}
