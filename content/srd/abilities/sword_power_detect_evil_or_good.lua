local beings, sword = osr.import("beings"), osr.import("sword")

return osr.ability {
  name = "Detect evil or good", tier = "information",
  description = "The sword senses who within 20' means harm, and who means well.",
  action = sword.sense("Detect evil or good", nil, function(who)
    local found = {}
    for _, being in ipairs(beings.near(who, 20)) do
      if beings.intelligent(being) and beings.hostile(being) then table.insert(found, beings.finding(being, "evil", "it means harm.")) end
      if beings.intelligent(being) and being.stance == "friendly" then table.insert(found, beings.finding(being, "good", "it means well.")) end
    end
    return found
  end),
}
