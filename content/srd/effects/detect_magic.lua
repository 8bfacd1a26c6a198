local detect, findings = osr.import("detect"), osr.import("findings")

return osr.effect {
  description = "Enchanted things in sight glow.",
  kind = "detect_magic", tags = "detection", duration = "2 turns", stacking = "refresh",
  on = { sense = findings.sensing(function(who) return detect.magic(who, 60) end, "Nothing in sight is enchanted.") },
}
