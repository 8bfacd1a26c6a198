osr.test("arrows_plus_1: a loss takes one from the stack, and a gain joins a stack", function(t)
  local ann = t:character { carried = { "arrows_plus_1", "torch" } }
  local count = assert(ann:has("arrows_plus_1")).quantity
  ann:lose { item = "arrows_plus_1" }
  ann:gain { item = "torch" }
  t:expect(ann.items, { { quantity = count - 1 }, { quantity = 7 } })
end)
