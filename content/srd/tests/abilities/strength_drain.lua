local crypt = osr.import("crypt")

osr.test("strength_drain: takes STR, and at none makes another shadow", function(t)
  local ann = t:character { hp = 60, str = 4 }
  t:character()
  local shadow = t:monster("shadow")
  crypt.strike(t, shadow, ann)
  t:expect({ ann.str, ann:effect("strength_drain").remaining }, { 3, 480 })
  for _ = 1, 3 do crypt.strike(t, shadow, ann) end
  t:expect({ ann.alive, #shadow.group }, { false, 2 })
end)

osr.test("strength_drain: each hit counts, and wears off by itself", function(t)
  local ann = t:character { hp = 60, str = 12 }
  local shadow = t:monster("shadow")
  for _ = 1, 3 do crypt.strike(t, shadow, ann) end
  t:expect(ann.str, 9)
  ann:effect("strength_drain"):release()
  t:expect(ann.str, 10)
end)
