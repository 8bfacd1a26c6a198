local casting = osr.import("casting")

osr.test("polymorph_others: a foe who fails its save is wholly changed, until dispelled", function(t)
  local mab = casting.mage(t, { "polymorph_others", "polymorph_others" })
  local ogre = t:monster("ogre", { hp = 30 })
  t:round { source = mab, spell = "polymorph_others", target = ogre, args = { form = "storm_giant" } }
  t:expect(ogre, { ac = 5 })
  t:dice { save = 1 }
  t:round { source = mab, spell = "polymorph_others", target = ogre, args = { form = "mule" } }
  t:expect({ ogre.ac, ogre.hp, ogre.thac0, ogre:is("person") }, { 7, 30, 18, false })
  mab:cast("dispel_magic", { targets = { ogre } })
  t:expect(ogre, { ac = 5 })
end)

osr.test("polymorph_others: a friend makes no save, gains the form's powers, and reverts on death", function(t)
  local mab, ann = casting.mage(t, "polymorph_others"), t:character { level = 4 }
  t:send("cast_spell", { source = mab, spell = "polymorph_others", target = ann, args = { form = "troll" } })
  t:expect({ ann.ac, ann:is("regeneration") }, { 4, true })
  t:expect_event("saving_throw_rolled", {}, 0)
  ann:kill()
  t:expect(ann, { ac = 9 })
end)

osr.test("polymorph_others: the new form's Hit Dice count for limits, but not for the next change", function(t)
  local mab, ann = t:character { class = "magic_user", level = 10 }, t:character { level = 3 }
  mab:cast("polymorph_others", { targets = { ann }, args = { form = "troll" } })
  t:expect({ ann.hd, #game:find { hd = 6 } }, { 6, 1 })
  mab:cast("polymorph_others", { targets = { ann }, args = { form = "hill_giant" } })
  t:expect(ann.hd, 6)
end)
