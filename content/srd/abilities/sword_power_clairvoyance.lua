local findings, scrying = osr.import("findings"), osr.import("scrying")

return osr.ability {
  name = "Clairvoyance", tier = "information",
  description = "After a turn's focus, the wielder sees what a creature within 60' sees.",
  action = {
    name = "Clairvoyance", uses = "3 per day", during = { "exploring", "encounter" }, allow = scrying.needs_calm,
    run = function(_, use)
      if scrying.focus(use.source) then findings.tell(scrying.view(scrying.living(use.source, 60)[1]), "No creature is near.") end
    end,
  },
}
