local fauna = osr.import("fauna")

osr.test("poison_sickness: a centipede's victim can only walk slowly", function(t)
  local ann, centipede = fauna.struck(t, "centipede_giant", "bite", { save = 1 })
  t:expect(ann, { hp = 60, movement = 60 })
  t:expect(ann:effect("poisoned").remaining, 10 * 8640)
  t:expect(t:round { source = ann, target = centipede }, { accepted = false })
end)
