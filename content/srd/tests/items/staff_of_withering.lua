osr.test("staff_of_withering: ages a foe ten years a blow, to death", function(t)
  local bo = t:character { class = "cleric", hp = 90, carried = "staff_of_withering" }
  local orc = t:monster("orc")
  orc:gain { age = 30 }
  orc:attach("paralysed")
  t:round { source = bo, item = bo:has("staff_of_withering"), target = orc }
  t:expect(orc, { age = 40, alive = true })
  t:round { source = bo, item = bo:has("staff_of_withering"), target = orc }
  t:expect_event("monster_defeated", { monster_id = orc })
end)

osr.test("staff_of_withering: only a hit on the living spends a charge", function(t)
  local bo = t:character { class = "cleric", hp = 90, carried = "staff_of_withering" }
  local staff, orc, statue = assert(bo:has("staff_of_withering")), t:monster("orc"), t:monster("crystal_living_statue")
  staff:spend("charges", staff.charges - 1)
  for _, foe in ipairs { orc, statue } do foe:attach { prevents = "attacking" } end
  t:dice { attack = { 1, 20, 20 } }
  for _, foe in ipairs { orc, statue } do t:round { source = bo, item = staff, target = foe } end
  t:expect({ staff.charges, statue.age }, { 1, 0 })
  t:round { source = bo, item = staff, target = orc }
  t:expect({ staff.charges, orc.age }, { 0, 10 })
  t:expect(t:round { source = bo, item = staff, target = orc }, { accepted = false })
end)
