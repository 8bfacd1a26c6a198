osr.test("ring_of_protection: a ring of protection helps AC and saves", function(t)
  local ann = t:character { equipped = "ring_of_protection" }
  t:dice { save = 11 }
  t:expect(ann:save("death"), true)
  t:expect(ann, { ac = 8 })
end)
