local bands = osr.import("bands")

return osr.ability {
  description = "A group with its retinue brings followers, guardians or mounts. The keys of a band are in lib/bands.lua.",
  params = { bands = {} },
  on = {
    muster = function(ability, meeting) bands.bring(ability.params.bands, meeting, false) end,
  },
}
