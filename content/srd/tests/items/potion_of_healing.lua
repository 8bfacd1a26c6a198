local orders = osr.import("orders")

osr.test("potion_of_healing: a potion of healing frees the paralysed, or else heals", function(t)
  local ann, bo = t:character { hp = 1, max_hp = 10 }, t:character { carried = "potion_of_healing" }
  t:enter()
  ann:attach("paralysed")
  t:send("use_item", { source = bo, item = bo:has("potion_of_healing"), target = ann })
  t:expect(ann, { able = true, hp = 1 })
  t:dice { heal = 3 }
  orders.drink(t, ann, "potion_of_healing")
  t:expect(ann, { hp = 5 })
end)
