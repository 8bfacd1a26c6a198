local telekinesis = osr.import("telekinesis")

return osr.spell {
  name = "Telekinesis",
  description = "Lifts and moves a creature by will alone, or a thing that lies on the floor.",
  lists = { magic_user = 5 }, range = 120, target = "place",
  args = { to = { type = "cell", default = "", description = "Where a thing is put. By default it comes to the caster." } },
  run = telekinesis("6 rounds"),
}
