osr.test("natural_invisibility: a pixie cannot be attacked at first, and then at -2", function(t)
  local ann = t:character { hp = 60 }
  local pixie = t:monster("pixie", { hp = 8 })
  t:expect(t:round { source = ann, target = pixie }, { accepted = false })
  t:round()
  t:dice { attack = 2 }
  t:round { source = ann, target = pixie }
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = -2 })
  t:expect(pixie:is("invisible"), true)
end)

osr.test("natural_invisibility: detect invisible undoes the penalty", function(t)
  local ann = t:character { hp = 60 }
  t:enter()
  ann:cast("detect_invisible", { level = 5 })
  local pixie = t:monster("pixie", { hp = 8 })
  t:dice { attack = { 2, 2, 2 } }
  t:round { source = ann, target = pixie }
  t:round { source = ann, target = pixie }
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = 0 }, 2)
end)
