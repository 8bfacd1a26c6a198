local detect, sword = osr.import("detect"), osr.import("sword")

return osr.ability {
  name = "Locate secret doors", tier = "information",
  description = "The sword finds secret doors within 10'.",
  action = sword.sense("Locate secret doors", "3 per day", function(who) return detect.secret_doors(who, 10) end),
}
