local door = osr.import("door")

return osr.spell {
  name = "Wizard Lock",
  description = "Seals a door for good, though the caster passes freely.",
  lists = { magic_user = 2 }, range = 10, target = "edge",
  allow = door.needed,
  run = function(_, cast) door.hold(cast, "wizard_lock", "locked_door") end,
}
