osr.test("curse: one cyclops in 20 curses, once a week and for good", function(t)
  local hero = t:character { hp = 900 }
  t:monster("cyclops", { count = 2 })
  t:dice { curse = { 1, 2 }, save = 1 }
  t:round()
  t:round()
  t:expect_event("saving_throw_rolled", {}, 1)
  game:end_encounter()
  t:expect(hero:effect("curse"), { remaining = false })
end)

osr.test("curse: it takes five sprites", function(t)
  local hero = t:character { hp = 100 }
  local sprite = t:monster("sprite", { count = 5 })
  t:dice { save = 1 }
  t:round()
  t:expect(hero:is { "clumsy", "cursed_looks" }, true)
  sprite:remove()
  t:round()
  t:expect_event("saving_throw_rolled", {}, 1)
end)

osr.test("curse: the clumsy trip one round in six", function(t)
  local hero = t:character { hp = 100, equipped = "sword" }
  local mule = t:monster("mule", { hp = 50 })
  hero:attach("clumsy")
  t:dice { clumsy = 1 }
  t:round { source = hero, target = mule }
  t:expect_event("attack_rolled", { attacker_id = hero }, 0)
end)
