return osr.item {
  name = "Ring of Wishes", magic = "ring", wishes = "1d2",
  description = "Makes a few spoken desires come true, and then no more.",
  tier = "referee",
  use = osr.import("wish"),
}
