local silence = osr.import("silence")

return osr.effect {
  description = "Nobody within 15' of the subject can speak or cast.",
  tags = "silence", condition = "silenced", duration = "12 turns",
  aura = { allow = silence.allow },
}
