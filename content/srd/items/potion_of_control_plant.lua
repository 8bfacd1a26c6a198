local control = osr.import("control")

return osr.item {
  name = "Potion of Control Plant", magic = "potion", weight = 10,
  description = "A patch of plants, monstrous or not, moves as the drinker wills.",
  use = control.potion("30", function(potion) return control.plants(potion.subject, potion.state.limit) end),
}
