local control = osr.import("control")

return osr.item {
  name = "Potion of Control Undead", magic = "potion", weight = 10,
  description = "The walking dead obey the drinker, and turn on them afterwards.",
  use = control.potion("3d6", function(potion)
    local undead = control.up_to(control.in_sight(potion.subject, "undead"), { hd = potion.state.limit })
    return control.seize(potion.subject, undead, { state = { afterwards = "hostile" } })
  end),
}
