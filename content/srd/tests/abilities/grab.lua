osr.test("grab: a rhagodessa bites next round what its sucker caught", function(t)
  local ann = t:character { hp = 60 }
  t:monster("rhagodessa")
  t:dice { attack = { 19, 1 }, damage = 9 }
  t:round()
  t:expect(t:round { source = ann, action = "move", move = "retreat" }, { accepted = false })
  t:round()
  t:expect(ann.hp, 51)
  t:expect_event("attack_rolled", {}, 2)
end)
