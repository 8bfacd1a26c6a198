local detect, sword = osr.import("detect"), osr.import("sword")

return osr.ability {
  name = "Detect magic", tier = "information",
  description = "The sword makes magic within 20' glow.",
  action = sword.sense("Detect magic", "3 per day", function(who) return detect.magic(who, 20) end),
}
