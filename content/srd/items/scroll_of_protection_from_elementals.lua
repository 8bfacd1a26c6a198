local circle = osr.import("protective_circle")

return osr.item {
  name = "Scroll of Protection from Elementals", magic = "scroll", weight = 1,
  description = "Anyone can read it out to keep elementals at arm's length for a short time.",
  use = { effect = circle("elemental", "2 turns") },
}
