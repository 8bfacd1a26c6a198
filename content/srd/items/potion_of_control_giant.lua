local control = osr.import("control")

local kinds = { "cloud_giant", "fire_giant", "frost_giant", "hill_giant", "stone_giant", "storm_giant" }

return osr.item {
  name = "Potion of Control Giant", magic = "potion", weight = 10,
  description = "A few giants of one kind obey for as long as the drinker's mind stays on them.",
  use = control.potion("1d4", function(potion)
    return control.seize(potion.subject, control.up_to(control.in_sight(potion.subject, potion.state.kind), { count = potion.state.limit }))
  end, kinds),
}
