local bands = osr.import("bands")

return osr.ability {
  description = "A group that wanders or is in its lair brings followers, guardians or mounts. The keys of a band are in lib/bands.lua.",
  params = { bands = {} },
  on = {
    muster = function(ability, meeting) bands.bring(ability.params.bands, meeting, false) end,
  },
}
