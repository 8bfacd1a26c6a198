local crypt, grounds = osr.import("crypt"), osr.import("grounds")
local strike = crypt.strike

osr.test("clinging_acid: a grey ooze eats armour at once, and burns each round", function(t)
  local ann = t:character { hp = 60, equipped = { "plate_mail", "sword" } }
  t:monster("grey_ooze")
  t:dice { attack = 19, damage = { 4, 9 } }
  t:round()
  t:expect(ann, { hp = 56, items = { "sword" } })
  t:round()
  t:expect(ann.hp, 47)
  t:expect_event("attack_rolled", {}, 1)
end)

osr.test("clinging_acid: magic armour lasts a turn", function(t)
  local ann = t:character { hp = 999, equipped = "armour_plus_1" }
  t:monster("grey_ooze")
  t:dice { attack = 20 }
  for _ = 1, 60 do t:round() end
  t:expect(#ann.items, 1)
  t:round()
  t:expect(#ann.items, 0)
end)

osr.test("clinging_acid: an ochre jelly eats leather and wood in a round, but not metal", function(t)
  local ann = t:character { hp = 60, equipped = { "leather", "club", "shield" } }
  t:monster("ochre_jelly")
  t:dice { attack = 19 }
  t:round()
  t:expect(#ann.items, 3)
  t:round()
  t:expect(ann.items, { "shield" })
end)

osr.test("green_slime: eats through plate in 6 rounds, and then takes its victim", function(t)
  local ann = t:character { equipped = "plate_mail" }
  t:character { hp = 60 }
  local slime = t:monster("green_slime")
  strike(t, slime, ann, { slimed = 2 })
  for _ = 1, 6 do t:round() end
  t:expect(#ann.items, 0)
  for _ = 1, 7 do t:round() end
  t:expect(ann.alive, true)
  t:round()
  t:expect({ ann.death.permanent, #game:find { only = "green_slime" } }, { true, 2 })
end)

osr.test("green_slime: only fire gets it off, and burns both", function(t)
  local ann = t:character { hp = 20 }
  local slime = t:monster("green_slime", { hp = 7 })
  strike(t, slime, ann)
  slime:damage(20, { type = "cold" })
  slime:damage(6, { type = "fire" })
  t:expect({ ann.hp, slime.hp }, { 17, 4 })
  ann:damage(8, { type = "fire" })
  t:expect({ ann.hp, ann:is("slimed") }, { 13, false })
end)

osr.test("corrode: a pudding that is left alive eats the door, and the metal on the floor", function(t)
  grounds.enter(t, { map = "+---+---+\n| @ D . |\n+---+---+\n" })
  game.cell:drop("sword")
  game.cell:drop("garlic")
  t:monster("black_pudding")
  game:end_encounter()
  game:pass_time("1 turn")
  t:expect(game.cell.treasure[1].ids, { "garlic" })
  t:expect(game.cell:edge("east").passable, true)
end)

osr.test("corrode: a turn against yellow mould ruins leather", function(t)
  local ann = t:character { equipped = { "leather", "sword" } }
  t:monster("yellow_mould")
  for _ = 1, 59 do t:round() end
  t:expect(#ann.items, 2)
  t:round()
  t:expect(ann.items, { "sword" })
end)

osr.test("rust: plain metal crumbles, whichever way the blow goes", function(t)
  local ann = t:character { equipped = { "chainmail", "sword" } }
  local bo = t:character { equipped = { "leather", "club" } }
  local beast = t:monster("rust_monster", { hp = 30 })
  t:dice { attack = { 20, 20, 1 } }
  t:round { { source = ann, target = beast }, { source = bo, target = beast } }
  t:expect(ann.items, { "chainmail" })
  strike(t, beast, ann)
  strike(t, beast, bo)
  t:expect({ #ann.items, #bo.items }, { 0, 2 })
end)

osr.test("rust: magic loses a plus at a time, unless 10% for each spares it", function(t)
  local ann = t:character { equipped = { "shield_plus_2", "sword_plus_2" } }
  local beast = t:monster("rust_monster", { hp = 30 })
  for _, step in ipairs { { 20, 6 }, { 21, 7 }, { 10, 7 }, { 11, 8 } } do
    strike(t, beast, ann, { rust = step[1] })
    t:expect(ann.ac, step[2])
  end
  t:expect(ann.shield, "shield")
  t:dice { attack = { 20, 2 }, rust = 99 }
  for _ = 1, 2 do ann:attack(beast, { with = ann.wielded[1] }) end
  t:expect(t:events("attack_rolled", { attacker_id = ann }), { { modifier = 2 }, { modifier = 1 } })
end)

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

osr.test("spore_cloud: a touch may burst it, and those who fail die in 6 rounds", function(t)
  local ann, bo = t:character { hp = 20 }, t:character { hp = 20 }
  local mould = t:monster("yellow_mould", { hp = 9 })
  t:dice { spore_cloud = { 51, 50 }, save = { 1, 20 } }
  mould:damage(1, { type = "fire" })
  t:expect(ann.hp, 20)
  t:round { source = ann, target = mould }
  for _ = 1, 4 do t:round() end
  t:expect(ann.alive, true)
  t:round()
  t:expect({ ann.alive, bo.alive }, { false, true })
end)

osr.test("shriek: near movement sets it off, and may bring wanderers", function(t)
  local level = crypt.level()
  level.wandering = { chance = 0, rows = { ["1"] = "skeleton" } }
  grounds.enter(t, level)
  local shrieker = t:monster("shrieker", { distance = 50 })
  t:round()
  t:dice { shriek = { 2, 51, 50, 2 } }
  shrieker:move(20)
  for _ = 1, 2 do t:round() end
  t:expect(#game:find { only = "skeleton" }, 0)
  t:round()
  t:expect(#game:find { only = "skeleton" }, 1)
end)

osr.test("shriek: a cave locust shrieks only when attacked, at 20% a round", function(t)
  local ann = t:character()
  local locust = t:monster("cave_locust")
  t:expect(ann:is("overheard"), false)
  t:dice { shriek = { 2, 21, 20, 7 } }
  ann:attack(locust)
  t:expect(ann.effects, { { kind = "overheard", remaining = 8 } })
end)

osr.test("split: the parts of an ochre jelly cling too, for half the damage", function(t)
  local ann = t:character { hp = 200, equipped = "sword" }
  strike(t, ann, t:monster("ochre_jelly"))
  local parts = game:find { only = "ochre_jelly" }
  for i = 2, #parts do parts[i]:remove() end
  strike(t, parts[1], ann, { damage = 1 })
  t:dice { damage = 1 }
  t:round()
  t:expect(ann.hp, 198)
  t:expect_event("attack_rolled", { defender_id = ann }, 1)
end)
