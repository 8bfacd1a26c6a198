return osr.item {
  name = "Girdle of Giant Strength", magic = "misc", tags = "worn", looks = "Girdle",
  description = "The wearer strikes as a hill giant does.",
  improve = { thac0 = 12 },
  before = {
    damage = function(_, roll)
      if not roll:is("attack") or roll:is("potion_of_giant_strength") then return end
      if game:rule("variable_weapon_damage") then roll:multiply(2) else roll:set_dice("2d8") end
    end,
  },
}
