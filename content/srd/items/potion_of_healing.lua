return osr.item {
  name = "Potion of Healing", magic = "potion", tags = "healing", weight = 10,
  description = "Frees the paralysed, or else mends a wound.",
  use = {
    run = function(_, use)
      if use.target:is("paralysed") then use.target:cure("paralysed") else use.target:heal("1d6+1") end
    end,
  },
}
