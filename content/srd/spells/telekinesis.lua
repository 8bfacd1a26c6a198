local telekinesis = osr.import("telekinesis")

return osr.spell {
  name = "Telekinesis",
  description = "Lifts and moves a creature by will alone, or fetches a thing that lies on the floor.",
  lists = { magic_user = 5 }, range = 120, target = "place",
  run = telekinesis("6 rounds"),
}
