local fauna = osr.import("fauna")
local sheets = osr.import("sheets")

osr.test("target_choice: a tyrannosaur goes for the largest", function(t)
  t:character { class = "halfling" }
  local ann = t:character(sheets.stout)
  t:monster("tyrannosaurus_rex")
  t:dice { attack = { 1, 1, 1, 1, 1, 1 } }
  for _ = 1, 6 do t:round() end
  t:expect_event("attack_rolled", { defender_id = ann }, 6)
end)

osr.test("target_choice: eight piranhas take one victim, and the rest the next", function(t)
  local ann, bo = t:character(sheets.stout), t:character(sheets.stout)
  t:monster("giant_piranha", { count = 10 })
  t:round()
  t:expect_event("attack_rolled", { defender_id = ann }, 8)
  t:expect_event("attack_rolled", { defender_id = bo }, 2)
end)

osr.test("target_choice: a worm has room for one attack in a corridor, and two in a hall", function(t)
  fauna.hall(t, nil, sheets.stout)
  t:monster("purple_worm")
  t:dice { attack = { 1, 1, 1 }, target_choice = 2 }
  t:round()
  t:expect_event("attack_rolled", {}, 2)
  fauna.part(t)
  t:send("move_party", { direction = "west" })
  t:monster("purple_worm")
  t:round()
  t:expect(t:events("attack_rolled"), { { attack_name = "bite" }, { attack_name = "sting" }, { attack_name = "sting" } })
end)

osr.test("target_choice: split attacks go to two foes at most", function(t)
  t:rules { formation_width_limit = false }
  local ann, bo = t:character(sheets.stout), t:character(sheets.stout)
  t:character(sheets.stout)
  t:monster("boar"):attach { abilities = { target_choice = { rule = "split", attacks = 4, targets = 2 } } }
  t:round()
  t:expect(t:events("attack_rolled"), { { defender_id = ann }, { defender_id = bo }, { defender_id = ann }, { defender_id = bo } })
end)

osr.test("target_choice: a weasel goes for the wounded", function(t)
  t:character(sheets.stout)
  local bo = t:character(sheets.stout)
  bo:set_hp(199)
  t:monster("weasel_giant")
  t:dice { attack = { 1, 1, 1, 1, 1, 1 } }
  for _ = 1, 6 do t:round() end
  t:expect_event("attack_rolled", { defender_id = bo }, 6)
end)

osr.test("target_choice: a ninth piranha finds no room at a lone victim", function(t)
  t:rules { formation_width_limit = false }
  t:character(sheets.stout)
  t:monster("giant_piranha", { count = 9 })
  t:round()
  t:expect_event("attack_rolled", {}, 8)
end)

osr.test("target_choice: piranhas pick one victim as they close", function(t)
  local ann = t:character(sheets.stout)
  t:character(sheets.stout)
  t:monster("giant_piranha", { count = 8, distance = 30 })
  t:round()
  t:expect_event("attack_rolled", { defender_id = ann }, 8)
end)

osr.test("target_choice: a bone golem with two great swords has a blow for each", function(t)
  local ann, bo = t:character { hp = 60 }, t:character { hp = 60 }
  t:monster("bone_golem"):outfit { "two_handed_sword", "two_handed_sword" }
  t:round()
  t:expect_event("attack_rolled", { defender_id = ann }, 1)
  t:expect_event("attack_rolled", { defender_id = bo }, 1)
end)
