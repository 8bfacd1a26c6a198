local fauna = osr.import("fauna")
local sheets = osr.import("sheets")

osr.test("charge: an elephant covers 90' and gores for double", function(t)
  local ann = t:character(sheets.stout)
  t:monster("elephant", { distance = 90 })
  t:dice { attack = { 19, 1 }, damage = 5 }
  t:round()
  t:expect(ann.hp, 190)
  t:dice { trampling = 4, attack = { 19, 1 }, damage = 5 }
  t:round()
  t:expect(ann.hp, 185)
end)

osr.test("charge: it needs a run of 60'", function(t)
  local ann = t:character(sheets.stout)
  t:monster("elephant", { distance = 40 })
  t:dice { attack = { 19, 1 }, damage = 5 }
  t:round()
  t:expect(ann.hp, 195)
end)

osr.test("charge: a rhinoceros runs through every rank", function(t)
  local _, _, cy = fauna.hall(t, nil, sheets.stout, sheets.stout, sheets.stout)
  t:monster("normal_rhinoceros", { distance = 60 })
  t:dice { attack = { 19, 19 }, damage = { 4, 5 } }
  t:round()
  t:expect_event("attack_rolled", {}, 2)
  t:expect(cy.hp, 190)
end)
