local detect, sword = osr.import("detect"), osr.import("sword")

return osr.ability {
  name = "Detect traps", tier = "information",
  description = "The sword senses traps within 10'.",
  action = sword.sense("Detect traps", "3 per day", function(who) return detect.traps(who, 10) end),
}
