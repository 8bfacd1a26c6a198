local terrain = osr.import("terrain")

return osr.ability {
  description = "Terrain: water up to 5' deep, which is waded at half speed.",
  value = {
    movement = function(water, rate)
      local who = water.subject
      if not (terrain.flies(who) or terrain.swims(who) or who:is("water_walking")) then rate:multiply(0.5) end
    end,
  },
}
