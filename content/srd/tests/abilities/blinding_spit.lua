local fauna = osr.import("fauna")

osr.test("blinding_spit: a cobra blinds for good", function(t)
  local ann = fauna.struck(t, "spitting_cobra", "spit", { save = 1 })
  t:expect(ann:effect("blind"), { remaining = false })
  t:expect(ann:is("poisoned"), false)
end)
