local door = osr.import("door")

return osr.spell {
  name = "Knock",
  description = "Opens a door, whether it is jammed, locked, barred or held by a spell.",
  lists = { magic_user = 2 }, range = 60, target = "edge",
  allow = door.needed,
  run = function(_, cast)
    if not (cast.edge and cast.edge.found) then return end
    cast.edge:apply { cure = "held_shut" }
    game:apply { cure = "held_shut" }
    cast.edge:set { open = true, locked = false, wedged = false }
  end,
}
