local detect, findings = osr.import("detect"), osr.import("findings")

return osr.item {
  name = "Wand of Metal Detection",
  description = "Points toward any large mass of metal close by, and tells its kind.",
  magic = "wand",
  weight = 10,
  usable_by = "arcane",
  charges = "2d10",
  tier = "information",
  use = { run = function(_, use) findings.tell(detect.metals(use.source, 20, { least = 1000 }), "The wand does not stir.") end },
}
