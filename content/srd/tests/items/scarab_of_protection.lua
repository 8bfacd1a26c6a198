osr.test("scarab_of_protection: cancels curses and the finger of death while it has charges", function(t)
  local ann = t:character { equipped = "scarab_of_protection", carried = "ring_of_weakness" }
  local scarab = assert(ann:has("scarab_of_protection"))
  local charges = scarab.charges
  t:send("equip_item", { source = ann, item = ann:has("ring") })
  t:expect({ assert(ann:has("ring")).stuck, scarab.charges }, { false, charges - 1 })
  local ogre = t:monster("ogre")
  ogre:cast("raise_dead", { reversed = true, targets = { ann } })
  t:expect({ ann.alive, scarab.charges }, { true, charges - 2 })
  scarab:spend("charges", scarab.charges)
  ann:attach { tags = "curse" }
  t:expect(ann:is("curse"), true)
end)

osr.test("scarab_of_protection: cancels a curse that is laid on", function(t)
  local ann = t:character { carried = "scarab_of_protection" }
  t:dice { save = 1 }
  t:monster("ogre"):cast("remove_curse_c", { reversed = true, targets = { ann } })
  t:expect(ann:is("curse"), false)
end)
