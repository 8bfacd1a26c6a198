return osr.ability {
  description = "Terrain: a gap in the floor, which only those who are aloft can cross.",
  allow = {
    enter = function(_, step)
      if not step.source:is("aloft") then step:refuse("There is no floor there.") end
    end,
  },
}
