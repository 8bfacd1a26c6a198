osr.test("the patch changes the goblin, and the rime goblin that extends it", function(t)
  t:expect(t:monster("goblin"), { morale = 9, ac = 6 })
  t:expect(t:monster("rime_goblin"), { morale = 9, ac = 5 })
end)

osr.test("deepfolk need CON 9 and a human class", function(t)
  local refused = { code = "creation.option.not_available" }
  t:expect(t:create { options = "deepfolk", con = 8 }, refused)
  t:expect(t:create { options = "deepfolk", class = "dwarf" }, refused)
end)

osr.test("deepfolk gain 1 CON up to 18, and lose 1 CHA down to 3", function(t)
  t:expect(t:create { options = "deepfolk", con = 9 }.character, { con = 10, cha = 9 })
  t:expect(t:create { options = "deepfolk", con = 18, cha = 3 }.character, { con = 18, cha = 3 })
end)

osr.test("deepfolk save at +2 against death or poison, and see 60 feet in the dark", function(t)
  local ann = t:character { options = "deepfolk" }
  ann:save("death")
  ann:save("wands")
  t:expect(t:events("saving_throw_rolled"), { { modifier = 2 }, { modifier = 0 } })
  t:expect(ann, { infravision = 60 })
end)

osr.test("deepfolk stop at level 8", function(t)
  local ann = t:character { options = "deepfolk", level = 7 }
  ann:gain { xp = 900000 }
  ann:gain { xp = 900000 }
  t:expect(ann, { level = 8 })
end)

osr.test("a class from another pack can be deepfolk", function(t)
  t:expect(t:create { class = "barrow_reeve", options = "deepfolk" }.character, { con = 11, infravision = 60 })
end)
