return osr.spell {
  name = "Create Water",
  description = "Opens a spring with a day's drink for a dozen riders and their horses, or more.",
  lists = { cleric = 4 },
  run = osr.import("provisions")("water_ration", "mount_water"),
}
