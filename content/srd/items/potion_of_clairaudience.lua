local findings, scrying = osr.import("findings"), osr.import("scrying")

return osr.item {
  name = "Potion of Clairaudience",
  description = "The drinker hears whatever a nearby creature hears.",
  magic = "potion",
  weight = 10,
  tier = "information",
  use = {
    effect = {
      duration = "1d6+6 turns",
      action = {
        name = "Borrow ears", during = { "exploring", "encounter" },
        run = function(_, use) findings.tell(scrying.through_each(use.source, 60, scrying.hearing), "No ears are near.") end,
      },
    },
  },
}
