osr.test("staff_of_striking: breaks a ward against the enchanted, and gains a blessing's damage", function(t)
  local tam = t:character { class = "cleric", level = 6, hp = 90, carried = "staff_of_striking" }
  tam:cast("protection_from_evil_c")
  tam:cast("bless", { targets = tam })
  local gargoyle = t:monster("gargoyle", { hp = 40 })
  t:dice { attack = 19, damage = 7 }
  t:round { source = tam, item = tam:has("staff"), target = gargoyle }
  t:expect(gargoyle, { hp = 32 })
  t:expect_event("attack_rolled", { attacker_id = gargoyle })
end)

osr.test("staff_of_striking: a staff of striking deals 2d6 on a hit", function(t)
  local bo = t:character { class = "cleric", hp = 50, carried = "staff_of_striking" }
  local staff, ogre = assert(bo:has("staff_of_striking")), t:monster("ogre", { hp = 40 })
  local charges = staff.charges
  t:dice { attack = { 19, 1, 2, 1 }, damage = 11 }
  t:round { source = bo, item = staff, target = ogre }
  t:expect(staff, { charges = charges - 1 })
  t:round { source = bo, item = staff, target = ogre }
  t:expect(ogre, { hp = 29 })
end)
