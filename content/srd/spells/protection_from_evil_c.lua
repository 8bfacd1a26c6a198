local ward = osr.import("ward")

return osr.spell {
  name = "Protection from Evil",
  description = "Wards the caster against other alignments, and keeps enchanted monsters at arm's length.",
  lists = { cleric = 1 }, mode = "ward",
  effect = {
    duration = "12 turns",
    state = { broken = false },
    modify = ward.modify, allow = ward.allow, on = ward.on,
  },
}
