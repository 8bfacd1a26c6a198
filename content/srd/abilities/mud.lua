local terrain = osr.import("terrain")

return osr.ability {
  description = "Terrain: deep mire, which is crossed at a tenth of the usual speed.",
  value = {
    movement = function(mud, rate)
      if not terrain.flies(mud.subject) then rate:multiply(0.1) end
    end,
  },
}
