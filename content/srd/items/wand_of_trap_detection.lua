local detect, findings = osr.import("detect"), osr.import("findings")

return osr.item {
  name = "Wand of Trap Detection",
  description = "Gives away any trap close by.",
  magic = "wand",
  weight = 10,
  usable_by = "arcane",
  charges = "2d10",
  tier = "information",
  use = { run = function(_, use) findings.tell(detect.traps(use.source, 20), "No trap shows.") end },
}
