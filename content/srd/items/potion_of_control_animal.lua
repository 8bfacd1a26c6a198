local control = osr.import("control")

return osr.item {
  name = "Potion of Control Animal", magic = "potion", weight = 10,
  description = "Ordinary beasts obey for as long as the drinker's mind stays on them.",
  use = control.potion("3d6", function(potion)
    local animals = control.up_to(control.in_sight(potion.subject, "animal"), { hd = potion.state.limit })
    return control.seize(potion.subject, animals, { state = { afterwards = "leaves" } })
  end),
}
