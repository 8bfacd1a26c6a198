local sword = osr.import("sword")

return osr.ability {
  name = "Detect slopes", tier = "information",
  description = "The sword senses sloping floors within 10'.",
  action = sword.sense("Detect slopes", nil, function(who) return sword.ground(who, "slope", "The floor slopes {where}.") end),
}
