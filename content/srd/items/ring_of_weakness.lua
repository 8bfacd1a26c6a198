local wither = {
  effect = {
    tags = "curse",
    value = {
      str = function(curse, str)
        if curse.age >= 6 then str:set(3) end
      end,
    },
  },
  run = function(ring) ring.item:identify() end,
}

return osr.item {
  name = "Ring of Weakness", magic = "ring", cursed = true,
  description = "A cursed ring that wastes the wearer's strength and will not come off.",
  on = { equip = wither, spawn = wither },
}
