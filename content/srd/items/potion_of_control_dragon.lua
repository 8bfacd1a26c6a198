local control = osr.import("control")

local kinds = { "black_dragon", "blue_dragon", "gold_dragon", "green_dragon", "red_dragon", "sea_dragon", "white_dragon" }

return osr.item {
  name = "Potion of Control Dragon", magic = "potion", weight = 10,
  description = "A few dragons of one kind obey the drinker, and resent it afterwards.",
  use = control.potion("1d3", function(potion)
    local dragons = control.up_to(control.in_sight(potion.subject, potion.state.kind), { count = potion.state.limit })
    return control.seize(potion.subject, dragons, { prevents = "casting", state = { afterwards = "hostile" } })
  end, kinds),
}
