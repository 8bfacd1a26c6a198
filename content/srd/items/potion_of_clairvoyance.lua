local findings, scrying = osr.import("findings"), osr.import("scrying")

return osr.item {
  name = "Potion of Clairvoyance",
  description = "The drinker sees whatever a nearby creature sees.",
  magic = "potion",
  weight = 10,
  tier = "information",
  use = {
    effect = {
      duration = "1d6+6 turns",
      action = {
        name = "Borrow eyes", during = { "exploring", "encounter" },
        run = function(_, use) findings.tell(scrying.through_each(use.source, 60, scrying.view), "No eyes are near.") end,
      },
    },
  },
}
