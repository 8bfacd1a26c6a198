local light = osr.import("light")

local duration = "6 turns + 1 per level"
local blind = { save = "spells", effect = { condition = "blind", duration = duration } }

return osr.spell {
  name = "Light",
  description = "A soft glow on a creature, a place or a thing. Cast on the eyes, it blinds.",
  lists = { magic_user = 1 }, range = 120,
  modes = {
    illuminate = { target = "place", effect = { kind = "light", tags = "light_spell", light = 15, duration = duration } },
    blind = blind,
    cancel = light.cancel("darkness"),
    object = light.object,
  },
  reverse = {
    name = "Darkness",
    modes = {
      darken = { target = "place", effect = { kind = "darkness", darkness = { radius = 15 }, duration = duration } },
      blind = blind,
      cancel = light.cancel("light_spell"),
    },
  },
}
