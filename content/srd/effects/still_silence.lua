local silence = osr.import("silence")
local zone = osr.import("zone")

return osr.effect {
  description = "On a cell: a zone in which nobody can speak or cast.",
  tags = { "silence", "silenced", "zone" }, duration = "12 turns",
  state = { low = -15, high = 15 },
  allow = silence.allow,
  on = { step = zone.centre },
}
