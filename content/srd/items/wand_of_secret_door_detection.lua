local detect, findings = osr.import("detect"), osr.import("findings")

return osr.item {
  name = "Wand of Secret Door Detection",
  description = "Gives away any hidden door close by.",
  magic = "wand",
  weight = 10,
  usable_by = "arcane",
  charges = "2d10",
  tier = "information",
  use = { run = function(_, use) findings.tell(detect.secret_doors(use.source, 20), "No hidden door shows.") end },
}
