local observe = osr.import("observe")

osr.test("battle_rage: a berserker is at +2 against people, and one round in 20 strikes a friend", function(t)
  local hero = t:character { hp = 100 }
  local berserker = t:monster("berserker", { count = 2, hp = 9 })
  t:dice { battle_rage = { 1, 2 }, attack = { 1, 1 } }
  t:round()
  t:expect_event("attack_rolled", { attacker_id = berserker, defender_id = berserker.group[2] })
  t:expect_event("attack_rolled", { defender_id = hero, modifier = 2 }, 1)
  t:expect(observe.modifier(t, berserker, t:monster("mule")), 0)
end)

osr.test("battle_rage: a wereboar rages only in human form", function(t)
  local ann = t:character { hp = 90 }
  local boar = t:monster("wereboar")
  game:set_stance("indifferent")
  t:dice { reaction = 9 }
  t:send("parley", { source = ann })
  boar:attack(ann)
  boar:cure("human_form")
  boar:attack(ann)
  t:expect(t:events("attack_rolled"), { { modifier = 2 }, { modifier = 0 } })
end)
