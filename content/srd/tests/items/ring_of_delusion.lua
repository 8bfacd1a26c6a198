osr.test("ring_of_delusion: passes for another, and does nothing", function(t)
  local ann = t:character { equipped = "ring_of_delusion" }
  assert(ann:has("ring")):identify()
  t:expect({ t:shows("Ring of "), t:shows("delusion"), ann.ac }, { true, false, 9 })
end)
