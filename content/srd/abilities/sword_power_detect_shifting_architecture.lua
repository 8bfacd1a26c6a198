local sword = osr.import("sword")

return osr.ability {
  name = "Detect shifting architecture", tier = "information",
  description = "The sword senses walls and rooms within 10' that move.",
  action = sword.sense("Detect shifting architecture", nil, function(who) return sword.ground(who, "shifting", "The stonework moves {where}.") end),
}
