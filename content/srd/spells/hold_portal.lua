local door = osr.import("door")

return osr.spell {
  name = "Hold Portal",
  description = "Holds a door shut for a while.",
  lists = { magic_user = 1 }, range = 10, target = "edge",
  allow = door.needed,
  run = function(_, cast) door.hold(cast, "hold_portal", "held_door") end,
}
