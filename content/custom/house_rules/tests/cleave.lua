osr.test("a fighter cleaves once per level in each round", function(t)
  t:rules { cleave = true }
  local ann = t:character { level = 2, hp = 50, equipped = "sword" }
  t:monster("skeleton", { count = 8, hp = 1 })
  for round = 1, 2 do
    t:dice { attack = { 19, 19, 19 } }
    t:round { source = ann, target = ann:find { side = "foes", within = "reach" }[1] }
    t:expect_event("attack_rolled", { attacker_id = ann, attack_name = "Sword" }, 3 * round)
    t:expect_event("death", {}, 3 * round)
  end
end)

osr.test("a blow that does not kill ends the cleaving", function(t)
  t:rules { cleave = true }
  local ann = t:character { level = 3, equipped = "sword" }
  local weak = t:monster("skeleton", { hp = 1 })
  t:monster("ogre", { hp = 30 })
  t:dice { attack = { 19, 19 } }
  ann:attack(weak)
  t:expect_event("attack_rolled", {}, 2)
end)

osr.test("a foe out of reach is safe", function(t)
  t:rules { cleave = true }
  local ann = t:character { equipped = "sword" }
  local near = t:monster("skeleton", { hp = 1 })
  t:monster("skeleton", { distance = 30 })
  t:dice { attack = 19 }
  ann:attack(near)
  t:expect_event("attack_rolled", {}, 1)
end)

osr.test("other classes and missiles do not cleave", function(t)
  t:rules { cleave = true }
  local bo = t:character { class = "thief", equipped = "sword" }
  local ann = t:character { equipped = "short_bow" }
  local near = t:monster("skeleton", { count = 2, hp = 1 })
  local far = t:monster("skeleton", { hp = 1, distance = 30 })
  t:dice { attack = { 19, 19 } }
  bo:attack(near)
  ann:attack(far)
  t:expect_event("death", {}, 2)
  t:expect_event("attack_rolled", {}, 2)
end)

osr.test("a cleave can be a critical hit", function(t)
  t:rules { cleave = true, criticals = true }
  local ann = t:character { equipped = "sword" }
  local weak = t:monster("skeleton", { hp = 1 })
  local ogre = t:monster("ogre", { hp = 30 })
  t:dice { attack = { 19, 20 } }
  ann:attack(weak)
  t:expect(ogre, { hp = 22 })
end)
