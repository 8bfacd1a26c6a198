osr.test("flammable: a wood golem burns easily", function(t)
  t:character()
  local golem = t:monster("wood_golem", { hp = 16 })
  t:dice { save = 1 }
  golem:apply { save = "spells", damage = { dice = "2d4", type = { "fire", "magic" } } }
  t:expect_event("saving_throw_rolled", { modifier = -2 })
  local rolls = t:events("damage_dealt")[1].rolls
  t:expect(golem, { hp = 16 - rolls[1] - rolls[2] - 2 })
end)
