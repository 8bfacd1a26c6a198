return osr.ability {
  description = "It may be found asleep, so that the party can slip away, or strike first.",
  params = { percent = 30 },
  on = {
    muster = function(ability, group)
      if group.name == "placed" or group.name == "returning" or game:roll("1d100") > ability.params.percent then return end
      for _, who in ipairs(group.targets) do who:attach("slumber") end
    end,
  },
}
