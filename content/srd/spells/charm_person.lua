return osr.spell {
  name = "Charm Person",
  description = "Makes one person the caster's devoted friend, until they shake it off.",
  lists = { magic_user = 1 }, mode = "charm", range = 120,
  target = { only = "person" }, useful = osr.import("person"),
  save = "spells",
  effect = "charm",
}
