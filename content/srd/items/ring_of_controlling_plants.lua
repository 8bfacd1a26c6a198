local commanding = osr.import("commanding")

return osr.item {
  name = "Ring of Controlling Plants", magic = "ring",
  description = "A small patch of plants, monstrous or not, moves as the wearer wills.",
  powers = { plants = commanding.plants, part_growth = commanding.part_growth, weave_growth = commanding.weave_growth },
}
