return osr.spell {
  name = "Charm Monster",
  description = "Wins the devotion of one mighty creature, or of several weak ones.",
  lists = { magic_user = 4 }, range = 120,
  save = "spells",
  effect = "charm",
  modes = {
    individual = { target = { except = "undead", min_hd = "3+" } },
    group = { target = { except = "undead", max_hd = 3, count = "3d6" } },
  },
}
