local chest, door = osr.import("chest"), osr.import("door")

return osr.spell {
  name = "Wizard Lock",
  description = "Seals a door or a chest for good, though it opens freely for the caster.",
  lists = { magic_user = 2 }, range = 10,
  modes = {
    cast = {
      name = "a door", target = "edge", allow = door.needed,
      run = function(_, cast) door.hold(cast, "wizard_lock", "locked_door") end,
    },
    chest = {
      name = "a chest", target = "cell", allow = chest.needed,
      run = function(_, cast)
        if cast.cell then chest.apply(cast.cell, { effect = "sealed_chest" }) end
      end,
    },
  },
}
