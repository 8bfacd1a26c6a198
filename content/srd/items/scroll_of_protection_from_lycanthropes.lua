local circle = osr.import("protective_circle")

return osr.item {
  name = "Scroll of Protection from Lycanthropes", magic = "scroll", weight = 1,
  description = "Anyone can read it out to keep some werebeasts at arm's length for an hour.",
  use = { effect = circle("lycanthrope", "6 turns", { "1d10", "1d8", "1d4" }) },
}
