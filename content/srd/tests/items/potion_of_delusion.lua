osr.test("potion_of_delusion: passes for another, and does nothing", function(t)
  local ann = t:character { carried = "potion_of_delusion" }
  local potion = assert(ann:has("potion"))
  potion:identify()
  local name = potion.name
  t:enter()
  t:send("use_item", { source = ann, item = potion })
  t:expect({ t:shows(name), t:shows("delusion") }, { true, false })
  t:expect(ann, { ac = 9, hp = 10, movement = 120, size = "medium" })
end)
