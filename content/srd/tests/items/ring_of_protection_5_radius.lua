osr.test("ring_of_protection_5_radius: guards the wearer's neighbour", function(t)
  local ann, bo, cy = t:character { equipped = "ring_of_protection_5_radius" }, t:character(), t:character()
  t:monster("ogre", { distance = 100 })
  t:dice { save = { 11, 11 } }
  t:expect({ ann.ac, bo.ac, cy.ac, bo:save("death"), cy:save("death") }, { 8, 8, 9, true, false })
end)
