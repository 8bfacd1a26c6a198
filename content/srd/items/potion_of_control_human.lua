local control = osr.import("control")

return osr.item {
  name = "Potion of Control Human", magic = "potion", weight = 10,
  description = "The drinker can bend a handful of people to their will.",
  use = {
    effect = {
      extends = "grip", duration = "1d6+6 turns",
      actions = {
        charm = {
          name = "Charm a human", during = { "encounter", "battle" }, range = 60, target = { side = "foes", only = "human" },
          run = function(potion, use) control.charm_human(potion, use.target, 0) end,
        },
      },
    },
  },
}
