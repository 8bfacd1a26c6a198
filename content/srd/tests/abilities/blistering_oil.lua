osr.test("blistering_oil: once attacked a beetle sprays, and the cure heals no wounds", function(t)
  local ann, cleric = t:character { hp = 60 }, t:character { class = "cleric", level = 2 }
  local beetle = t:monster("oil_beetle")
  cleric:attach("invisible")
  t:dice { attack = { 1, 1, 19, 19 }, damage = 5 }
  t:round()
  t:round { source = ann, target = beetle }
  t:expect_event("attack_rolled", { attack_name = "oil spray" }, 1)
  t:dice { attack = 1 }
  ann:attack(beetle)
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = -2 }, 1)
  cleric:gain { spell = "cure_light_wounds" }
  t:answer(true)
  beetle:attach("paralysed")
  t:round { source = cleric, spell = "cure_light_wounds", target = ann }
  t:expect({ ann.hp, ann:is("blistered") }, { 55, false })
end)
