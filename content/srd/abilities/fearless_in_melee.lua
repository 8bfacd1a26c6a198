return osr.ability {
  description = "Once any of its group is in melee, its morale is 12.",
  value = {
    morale = function(ability, morale)
      for _, fellow in ipairs(ability.subject.group) do
        if fellow.in_melee then return morale:set(12) end
      end
    end,
  },
}
