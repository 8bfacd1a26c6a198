local detect, findings = osr.import("detect"), osr.import("findings")

return osr.item {
  name = "Wand of Magic Detection",
  description = "Shows which things close by are enchanted.",
  magic = "wand",
  weight = 10,
  usable_by = "arcane",
  charges = "2d10",
  tier = "information",
  use = { run = function(_, use) findings.tell(detect.magic_items(use.source, 20), "Nothing glows.") end },
}
