local orders = osr.import("orders")

osr.test("ring_of_invisibility: a ring of invisibility works once a turn, until it comes off", function(t)
  local ann = t:character { equipped = "ring_of_invisibility" }
  t:enter()
  local ring = { source = ann, item = ann:has("ring") }
  t:send("use_item", ring)
  t:expect(ann:is("invisible"), true)
  t:send("unequip_item", ring)
  t:expect(ann:is("invisible"), false)
  t:send("equip_item", ring)
  t:expect(t:send("use_item", ring), { code = "items.use.no_effect" })
  game:pass_time("1 turn")
  t:send("use_item", ring)
  t:expect(ann:is("invisible"), true)
  ann:attack(t:monster("ogre", { hp = 40 }))
  t:expect(ann:is("invisible"), false)
end)

osr.test("ring_of_invisibility: the wearer appears when the ring is lost", function(t)
  local ann, bo = t:character { equipped = "ring_of_invisibility" }, t:character { carried = "rod_of_cancellation" }
  t:enter()
  orders.use(t, ann, "ring")
  orders.use(t, bo, "rod", { mode = "touch", args = { item = ann:has("ring") } })
  t:expect(ann:is("invisible"), false)
end)
