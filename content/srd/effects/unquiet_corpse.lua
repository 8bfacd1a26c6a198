return osr.effect {
  description = "A corpse that was left on this cell rises as a monster when this runs out.",
  kind = "rising", secret = true, dispellable = false,
  state = { monster = "wight" },
  on = {
    expire = function(corpse)
      local place = corpse.cell == game.cell and game or corpse.cell
      place:spawn { monster = corpse.state.monster, distance = 5 }
    end,
  },
}
