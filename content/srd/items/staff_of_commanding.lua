local commanding = osr.import("commanding")

return osr.item {
  name = "Staff of Commanding", magic = "staff", weight = 40, usable_by = "caster", charges = "3d10",
  description = "Spends its charges to make beasts, people or plants obey.",
  powers = {
    animals = commanding.animals,
    humans = commanding.humans {},
    plants = commanding.plants,
    part_growth = commanding.part_growth,
    weave_growth = commanding.weave_growth,
  },
}
