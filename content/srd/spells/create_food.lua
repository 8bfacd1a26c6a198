return osr.spell {
  name = "Create Food",
  description = "A day's meals from nothing for a dozen riders and their horses, or more.",
  lists = { cleric = 5 },
  run = osr.import("provisions")("rations_standard", "fodder"),
}
