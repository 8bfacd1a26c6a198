local while_worn = osr.import("while_worn")

return osr.item {
  name = "Medallion of ESP 90'",
  description = "Overhears the minds of creatures as far as ninety feet away.",
  magic = "misc",
  tags = "worn",
  looks = "Medallion",
  tier = "information",
  use = {
    casts = "esp", allow = osr.import("must_be_worn"),
    effect = { state = { feet = 90 }, on = { sense = while_worn("medallion_of_esp_90") } },
  },
}
