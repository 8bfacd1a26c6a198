local findings, scrying = osr.import("findings"), osr.import("scrying")

return osr.ability {
  name = "Clairaudience", tier = "information",
  description = "After a turn's focus, the wielder hears what a creature within 60' hears.",
  action = {
    name = "Clairaudience", uses = "3 per day", during = { "exploring", "encounter" }, allow = scrying.needs_calm,
    run = function(_, use)
      if scrying.focus(use.source) then findings.tell(scrying.hearing(scrying.living(use.source, 60)[1]), "No creature is near.") end
    end,
  },
}
