local orders = osr.import("orders")

osr.test("potion_of_poison: a potion of poison kills on a failed save", function(t)
  local ann, bo = t:character(), t:character()
  t:dice { save = { 20, 1 } }
  orders.drink(t, ann, "potion_of_poison")
  orders.drink(t, bo, "potion_of_poison")
  t:expect({ ann.alive, bo.alive }, { true, false })
end)

osr.test("potion_of_poison: a sip names a potion and spends none, but this one kills", function(t)
  local ann = t:character { carried = { "potion_of_healing", "potion_of_poison", "rope" } }
  local healing, poison = assert(ann:has("potion_of_healing")), assert(ann:has("potion_of_poison"))
  t:expect(t:offers("sip_potion"), true)
  t:send("sip_potion", { source = ann, item = healing })
  t:expect(healing, { identified = true, holder = ann })
  for _, item in ipairs { healing, "rope" } do t:expect(t:send("sip_potion", { source = ann, item = item }), { accepted = false }) end
  t:dice { save = 1 }
  t:send("sip_potion", { source = ann, item = poison })
  t:expect(ann.death, { poison = true })
end)
