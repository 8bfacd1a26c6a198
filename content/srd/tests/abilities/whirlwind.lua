osr.test("whirlwind: the weak are thrown out of melee, and lose an action", function(t)
  local ann, bo = t:character { hp = 60 }, t:character { hp = 60, level = 2 }
  local elemental = t:monster("air_elemental_lesser")
  t:dice { save = 1 }
  t:round()
  t:expect({ ann.in_melee, bo.in_melee }, { false, true })
  t:round { source = ann, target = elemental, move = "close" }
  t:expect_event("attack_rolled", { attacker_id = ann }, 0)
  t:round { source = ann, target = elemental, move = "close" }
  t:expect_event("attack_rolled", { attacker_id = ann }, 1)
end)
