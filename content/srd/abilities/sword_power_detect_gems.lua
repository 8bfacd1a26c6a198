local detect, sword = osr.import("detect"), osr.import("sword")

return osr.ability {
  name = "Detect gems", tier = "information",
  description = "The sword points to gems within 60', and counts them.",
  action = sword.sense("Detect gems", nil, function(who) return detect.gems(who, 60) end),
}
