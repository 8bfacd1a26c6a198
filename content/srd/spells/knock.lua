local chest, door = osr.import("chest"), osr.import("door")

return osr.spell {
  name = "Knock",
  description = "Opens a door or a chest, whether it is jammed, locked, barred or held by a spell.",
  lists = { magic_user = 2 }, range = 60,
  modes = {
    cast = {
      name = "a door", target = "edge", allow = door.needed,
      run = function(_, cast)
        if not (cast.edge and cast.edge.found) then return end
        cast.edge:apply { cure = "held_shut" }
        game:apply { cure = "held_shut" }
        cast.edge:set { open = true, locked = false, wedged = false }
      end,
    },
    chest = {
      name = "a chest", target = "cell", allow = chest.needed,
      run = function(_, cast)
        if not cast.cell then return end
        chest.unlock(cast.cell)
        chest.apply(cast.cell, { effect = { kind = "knocked", duration = "1 turn", stacking = "refresh" } })
      end,
    },
  },
}
