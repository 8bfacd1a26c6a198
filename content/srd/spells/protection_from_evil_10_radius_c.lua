local ward = osr.import("ward")

return osr.spell {
  name = "Protection from Evil 10' Radius",
  description = "Wards the caster and close allies against other alignments, and keeps enchanted monsters off them.",
  lists = { cleric = 4 }, mode = "ward",
  effect = {
    duration = "12 turns",
    state = { broken = false },
    aura = { target = { side = "friends", within = 10 }, modify = ward.modify, allow = ward.allow, on = ward.on },
  },
}
