return osr.item {
  extends = "sword", name = "Sword +1, Wishes", magic = "sword", bonus = 1, wishes = "1d4",
  description = "An enchanted blade that makes a few spoken desires come true.",
  tier = "referee",
  use = osr.import("wish"),
}
