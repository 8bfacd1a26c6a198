return osr.ability {
  description = "Terrain: a gap too small for a person. Only those with the tag `crack`, such as the shrunken and the gaseous, fit.",
  allow = {
    enter = function(_, step)
      if not (step.source:is("crack") or game:at("crack")) then step:refuse("The gap is too narrow.") end
    end,
  },
  value = {
    pursuit = function(crack, zeal)
      if not crack.subject:is("crack") then zeal:multiply(0) end
    end,
  },
}
