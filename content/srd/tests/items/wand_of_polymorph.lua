osr.test("wand_of_polymorph: changes a foe who fails a save against wands, or the wielder", function(t)
  local mab = t:character { class = "magic_user", level = 5, hp = 60, carried = "wand_of_polymorph" }
  local wand, ogre = assert(mab:has("wand")), t:monster("ogre", { hp = 30 })
  local charges = wand.charges
  t:dice { save = 1 }
  t:round { source = mab, item = wand, spell_mode = "others", target = ogre, args = { form = "mule" } }
  t:expect_event("saving_throw_rolled", { category = "wands" })
  t:round { source = mab, item = wand, spell_mode = "self", args = { form = "ogre" } }
  t:expect({ ogre.ac, mab.ac, wand.charges }, { 7, 5, charges - 2 })
end)
