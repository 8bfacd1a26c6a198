return osr.ability {
  description = "It may be met in the shape of a person or an animal, which it drops when it fights or dies.",
  params = { percent = 50, guises = { "Pilgrim", "Old Scholar", "Stag", "Tawny Cat" } },
  on = {
    muster = function(ability, group)
      if group.name == "placed" or group.name == "returning" or game:roll("1d100") > ability.params.percent then return end
      local guise = game:pick(ability.params.guises)
      for _, who in ipairs(group.targets) do who:attach { extends = "borrowed_shape", looks = guise } end
    end,
  },
}
