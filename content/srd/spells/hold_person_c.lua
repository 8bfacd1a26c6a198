return osr.spell {
  name = "Hold Person",
  description = "Freezes a few people where they stand. One alone finds it harder to resist.",
  lists = { cleric = 2 }, range = 180,
  target = { only = "person" }, useful = osr.import("person"),
  save = { against = "spells" },
  effect = { condition = "paralysed", tags = "hold", duration = "9 turns" },
  modes = {
    individual = { save = { modifier = -2 } },
    group = { target = { count = "1d4" } },
  },
}
