local while_worn = osr.import("while_worn")("ring_of_controlling_humans")

return osr.item {
  name = "Ring of Controlling Humans", magic = "ring",
  description = "The wearer can bend a handful of people to their will.",
  use = osr.import("commanding").humans { on = { item_equipped = while_worn, sense = while_worn } },
}
