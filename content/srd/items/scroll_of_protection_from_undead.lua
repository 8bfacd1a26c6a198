local circle = osr.import("protective_circle")

return osr.item {
  name = "Scroll of Protection from Undead", magic = "scroll", weight = 1,
  description = "Anyone can read it out to keep some of the undead at arm's length for an hour.",
  use = { effect = circle("undead", "6 turns", { "2d12", "2d6", "1d6" }) },
}
