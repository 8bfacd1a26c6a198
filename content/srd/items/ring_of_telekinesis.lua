local telekinesis = osr.import("telekinesis")

return osr.item {
  name = "Ring of Telekinesis",
  description = "The wearer can lift and move things by will alone.",
  magic = "ring",
  use = { casts = { spell = "telekinesis", level = 10 }, run = telekinesis("permanent") },
}
