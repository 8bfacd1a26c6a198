local converse, findings, scrying, sword = osr.import("converse"), osr.import("findings"), osr.import("scrying"), osr.import("sword")

return osr.ability {
  name = "Telepathy", tier = "information",
  description = "The wielder reads a mind within 60', and can talk with it in no language.",
  action = {
    name = "Telepathy", uses = "3 per day", during = sword.anywhere,
    args = { creature = { type = "creature", default = "", description = "By default, the nearest." } },
    run = function(_, use)
      local mind = scrying.mind(use.source, 60, use.args.creature)
      findings.tell(scrying.thoughts(mind), "No thoughts come.")
      if mind and not mind.cell and use.source:ask("Speak to that mind?", { default = false }) then converse.with(use.source, mind.creature) end
    end,
  },
}
