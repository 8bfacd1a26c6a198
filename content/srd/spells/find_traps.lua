local detect, findings = osr.import("detect"), osr.import("findings")

return osr.spell {
  name = "Find Traps",
  description = "Shows where nearby traps are, but not how they work.",
  lists = { cleric = 2 },
  tier = "information",
  effect = {
    duration = "2 turns", tags = "detection",
    on = { sense = findings.sensing(function(who) return detect.traps(who, 30) end, "No trap is near.") },
  },
}
