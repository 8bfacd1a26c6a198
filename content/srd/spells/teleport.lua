local teleport = osr.import("teleport")

return osr.spell {
  name = "Teleport",
  description = "Sends one creature any distance at once, with a risk of death that grows the stranger the place.",
  lists = { magic_user = 5 }, range = 10,
  args = { to = { type = "cell", default = "", description = "A place that the party has mapped. By default, town." } },
  allow = teleport.allow,
  run = teleport.run,
}
