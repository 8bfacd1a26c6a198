local detect, sword = osr.import("detect"), osr.import("sword")

return osr.ability {
  name = "Detect metals", tier = "information",
  description = "The sword points to a named metal within 60'.",
  action = sword.sense(
    "Detect metals", nil,
    function(who, args) return detect.metals(who, 60, { metal = args.metal, lead_blocks = true }) end,
    { metal = { choices = { "platinum", "gold", "electrum", "silver", "copper", "iron", "lead" }, default = "gold" } }
  ),
}
