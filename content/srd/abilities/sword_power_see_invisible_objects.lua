local detect, sword = osr.import("detect"), osr.import("sword")

return osr.ability {
  name = "See invisible objects", tier = "information",
  description = "The sword shows invisible things within 20'.",
  action = sword.sense("See invisible objects", nil, function(who)
    return detect.items(who, 20, "invisible", "is invisible", function(_, item) return item and item:is("invisible") end)
  end),
}
