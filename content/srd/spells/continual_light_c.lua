local light = osr.import("light")

local blind = { save = "spells", effect = { condition = "blind" } }

return osr.spell {
  name = "Continual Light",
  description = "A glare like noon that never fades.",
  lists = { cleric = 3 }, range = 120,
  modes = {
    illuminate = { target = "place", effect = { kind = "continual_light", light = { radius = 30, daylight = true } } },
    blind = blind,
    cancel = light.cancel("continual_darkness"),
    object = light.object,
  },
  reverse = {
    name = "Continual Darkness",
    modes = {
      darken = { target = "place", effect = { kind = "continual_darkness", darkness = { radius = 30, blocks_infravision = true } } },
      blind = blind,
      cancel = light.cancel("continual_light"),
    },
  },
}
