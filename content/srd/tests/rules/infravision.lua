local observe = osr.import("observe")

osr.test("infravision: magical darkness costs 4 to hit, but not within its range", function(t)
  local hero = t:character()
  local goblin, bandit = t:monster("goblin"), t:monster("bandit")
  t:expect(observe.modifier(t, bandit, hero), 0)
  hero:cast("light_c", { reversed = true, mode = "darken", targets = game.cell })
  t:expect({ observe.modifier(t, goblin, hero), observe.modifier(t, bandit, hero) }, { 0, -4 })
  goblin:outfit("crossbow")
  goblin:move(-95)
  t:dice { attack = 1 }
  goblin:attack(hero, { with = goblin.wielded[1] })
  t:expect_event("attack_rolled", { attacker_id = goblin, modifier = -4 })
end)
