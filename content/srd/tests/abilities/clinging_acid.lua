osr.test("clinging_acid: a grey ooze eats armour at once, and burns each round", function(t)
  local ann = t:character { hp = 60, equipped = { "plate_mail", "sword" } }
  t:monster("grey_ooze")
  t:dice { attack = 19, damage = { 4, 9 } }
  t:round()
  t:expect(ann, { hp = 56, items = { "sword" } })
  t:round()
  t:expect(ann.hp, 47)
  t:expect_event("attack_rolled", {}, 1)
end)

osr.test("clinging_acid: magic armour lasts a turn", function(t)
  local ann = t:character { hp = 999, equipped = "armour_plus_1" }
  t:monster("grey_ooze")
  t:dice { attack = 20 }
  for _ = 1, 60 do t:round() end
  t:expect(#ann.items, 1)
  t:round()
  t:expect(#ann.items, 0)
end)

osr.test("clinging_acid: an ochre jelly eats leather and wood in a round, but not metal", function(t)
  local ann = t:character { hp = 60, equipped = { "leather", "club", "shield" } }
  t:monster("ochre_jelly")
  t:dice { attack = 19 }
  t:round()
  t:expect(#ann.items, 3)
  t:round()
  t:expect(ann.items, { "shield" })
end)
