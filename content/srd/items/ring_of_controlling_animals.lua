return osr.item {
  name = "Ring of Controlling Animals", magic = "ring",
  description = "A few common beasts, or one giant one, obey while the wearer stands and attends to them.",
  use = osr.import("commanding").animals,
}
