local findings, writing = osr.import("findings"), osr.import("writing")

return osr.spell {
  name = "Read Languages",
  description = "The caster can make sense of any foreign writing, cipher or map for a short time.",
  lists = { magic_user = 1 },
  tier = "information",
  effect = { duration = "2 turns", tags = "detection", on = { sense = findings.sensing(writing.plain) } },
}
