local crypt = osr.import("crypt")

osr.test("split: each blow but fire breaks a small pudding off", function(t)
  local ann = t:character { hp = 90, equipped = "sword" }
  local pudding = t:monster("black_pudding", { hp = 40 })
  t:dice { attack = 20 }
  t:round { source = ann, target = pudding }
  pudding:damage(5, { type = "fire" })
  t:expect(pudding.group, { { hp = 35 }, { hd = 2 } })
end)

osr.test("split: a sword divides an ochre jelly, and a magic missile does not", function(t)
  local ann = t:character { hp = 90, equipped = "sword" }
  local jelly = t:monster("ochre_jelly")
  ann:cast("magic_missile", { targets = { jelly } })
  t:expect(#jelly.group, 1)
  t:dice { attack = 20, split = 2 }
  t:round { source = ann, target = jelly }
  t:expect(game:find { side = "monsters" }, { { hd = 2 }, { hd = 2 }, { hd = 2 } })
end)

osr.test("split: the parts of an ochre jelly cling too, for half the damage", function(t)
  local ann = t:character { hp = 200, equipped = "sword" }
  crypt.strike(t, ann, t:monster("ochre_jelly"))
  local parts = game:find { only = "ochre_jelly" }
  for i = 2, #parts do parts[i]:remove() end
  crypt.strike(t, parts[1], ann, { damage = 1 })
  t:dice { damage = 1 }
  t:round()
  t:expect(ann.hp, 198)
  t:expect_event("attack_rolled", { defender_id = ann }, 1)
end)
