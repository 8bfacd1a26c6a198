local detect, findings = osr.import("detect"), osr.import("findings")

return osr.effect {
  description = "Wicked things, and those who mean harm, glow within `feet`.",
  kind = "detect_evil", tags = "detection", state = { feet = 60 },
  on = { sense = findings.sensing(function(who, spell) return detect.evil(who, spell.state.feet) end, "Nothing in sight is evil.") },
}
