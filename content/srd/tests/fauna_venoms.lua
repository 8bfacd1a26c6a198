-- Poisons, sprays and diseases.
local fauna = osr.import("fauna")
local struck = fauna.struck

osr.test("poison_lethal: a viper's bite kills at once", function(t)
  t:expect(struck(t, "pit_viper", "bite", { save = 1 }).alive, false)
end)

osr.test("poison_lethal: a crab spider's is saved against at +2", function(t)
  t:expect(struck(t, "crab_spider", "bite", { save = 20 }):is("poisoned"), false)
  t:expect_event("saving_throw_rolled", { modifier = 2 })
end)

osr.test("poison_lethal: a widow's kills after a turn", function(t)
  local ann = struck(t, "black_widow", "bite", { save = 1 })
  t:expect({ ann.alive, ann:effect("poisoned").remaining }, { true, 60 })
  game:end_encounter()
  t:expect(ann.death, { poison = true })
end)

osr.test("poison_lethal: a sea snake's goes unnoticed, and a late cure may fail", function(t)
  local ann, cleric = fauna.hall(t, nil, { hp = 60 }, { class = "cleric", level = 8 })
  t:dice { attack = 19, creeping_poison = 50 }
  t:monster("sea_snake"):attack(ann)
  fauna.part(t)
  t:expect(t:shows("venom") or t:shows("poisoned"), false)
  t:dice { save = 1 }
  game:pass_time(ann:effect("creeping_venom").remaining .. " rounds")
  t:expect(t:shows("poisoned"), true)
  t:dice { creeping_poison = 25 }
  cleric:cast("neutralize_poison", { targets = ann })
  game:pass_time("1 turn")
  t:expect(ann.death, { poison = true })
end)

osr.test("poison_immunity: a robber fly shrugs off a bee, but not a viper", function(t)
  t:character()
  local fly = t:monster("robber_fly", { hp = 16 })
  local bee, viper = fly:spawn("killer_bee")[1], fly:spawn("pit_viper")[1]
  t:dice { attack = { 20, 20 }, save = { 1, 1 } }
  bee:attack(fly)
  t:expect(fly.alive, true)
  viper:attack(fly)
  t:expect(fly.alive, false)
end)

osr.test("poison_immunity: nothing poisons a locust", function(t)
  t:character()
  local locust = t:monster("cave_locust")
  locust:kill { type = "poison" }
  t:expect({ locust.alive, locust:attach("poisoned") or false }, { true, false })
end)

osr.test("poison_sickness: a centipede's victim can only walk slowly", function(t)
  local ann, centipede = struck(t, "centipede_giant", "bite", { save = 1 })
  t:expect(ann, { hp = 60, movement = 60 })
  t:expect(ann:effect("poisoned").remaining, 10 * 8640)
  t:expect(t:round { source = ann, target = centipede }, { accepted = false })
end)

osr.test("dancing_poison: victim and onlooker dance, drop, and recover together", function(t)
  local ann, bo, cy = fauna.hall(t, nil, { hp = 60 }, {}, {})
  t:dice { attack = 19, save = { 1, 1, 20 }, dancing_poison = 7 }
  t:monster("tarantella"):attack(ann)
  t:expect({ ann.ac, bo.ac, cy.ac }, { 13, 13, 9 })
  t:dice { attack = 1 }
  bo:attack(fauna.foes()[1])
  t:expect_event("attack_rolled", { attacker_id = bo, modifier = -4 })
  fauna.part(t)
  game:pass_time("4 turns")
  t:expect({ ann:can("defending"), bo.able, cy.able }, { false, false, true })
  game:pass_time("2 turns")
  t:expect({ ann, bo }, { { able = true, ac = 9 }, { able = true, ac = 9 } })
end)

osr.test("stun: a bull shark rams unprompted, and stuns for 3 rounds", function(t)
  local ann = struck(t, "bull_shark", "ram", { save = 1 })
  t:expect({ ann.able, ann:effect("stunned").remaining }, { false, 3 })
  ann:gain { max_hp = 100 }
  for _ = 1, 10 do t:round() end
  t:expect(#t:events("attack_rolled", { attack_name = "ram" }) > 1, true)
end)

osr.test("stun: a vampire bat's victim is helpless", function(t)
  t:expect(struck(t, "giant_vampire_bat", "bite", { save = 1 }):can("defending"), false)
end)

for terrain, sprays in pairs { water = 1, deep_water = 0 } do
  osr.test("stun: a termite in " .. terrain .. " sprays " .. sprays .. " time in a turn", function(t)
    local ann = fauna.hall(t, { abilities = terrain }, { hp = 200 })
    t:monster("swamp_termite")
    if sprays > 0 then t:dice { save = 1 } end
    for _ = 1, 12 do t:round() end
    t:expect_event("saving_throw_rolled", {}, sprays)
    t:expect(ann.able, sprays == 0)
  end)
end

osr.test("stun: a locust's spit ignores armour, and sickens others until it is washed off", function(t)
  local ann, bo = fauna.hall(t, nil, { hp = 200, equipped = "plate_mail", carried = "waterskin" }, { hp = 200 })
  local locust = t:monster("cave_locust")
  bo:attach("invisible")
  locust:attach { modify = { attack = 20 } }
  t:dice { save = { 1, 1 } }
  for _ = 1, 20 do
    if ann.able then t:round() end
  end
  t:expect_event("attack_rolled", { attack_name = "spit", required = locust.thac0 - 9 })
  t:expect({ ann.able, bo:is("retching") }, { false, true })
  fauna.part(t)
  game:pass_time("1 turn")
  t:send("take_action", { source = ann, action = "wash" })
  t:expect(bo:is("retching"), false)
end)

osr.test("blinding_spit: a cobra blinds for good", function(t)
  local ann = struck(t, "spitting_cobra", "spit", { save = 1 })
  t:expect(ann:effect("blind"), { remaining = false })
  t:expect(ann:is("poisoned"), false)
end)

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

osr.test("rat_disease: a bite can bring a month of sickness", function(t)
  local ann = struck(t, "giant_rat", "bite", { rat_disease = { 1, 2 }, save = 1 })
  t:expect({ ann:effect("diseased").remaining, ann.movement }, { 30 * 8640, 60 })
end)

osr.test("rat_disease: a bite can kill within days", function(t)
  local ann = struck(t, "giant_rat", "bite", { rat_disease = { 1, 1 }, save = 1 })
  t:expect(ann:effect("diseased").remaining <= 6 * 8640, true)
  ann:effect("diseased"):last("1 round")
  game:end_encounter()
  t:expect(ann.alive, false)
end)

osr.test("rat_disease: most bites are clean", function(t)
  t:expect(struck(t, "giant_rat", "bite", { rat_disease = 2 }):is("diseased"), false)
end)

osr.test("bee_sting: the bee dies, and its sting works in until it is pulled", function(t)
  local ann = t:character { hp = 60 }
  local bee = t:monster("killer_bee")
  bee:spawn("boar")[1]:attach("paralysed")
  t:dice { attack = 19, damage = 2, save = 20 }
  t:round()
  t:round()
  t:expect({ bee.alive, ann.hp }, { false, 56 })
  t:round { source = ann, action = "pull_sting" }
  t:expect(ann.hp, 56)
end)

osr.test("poison_immunity: yellow mould does nothing to a locust", function(t)
  local ann = t:character { hp = 60 }
  local locust, mould = t:monster("cave_locust", { hp = 9 }), t:monster("yellow_mould")
  t:dice { spore_cloud = 1 }
  mould:damage(1)
  t:expect({ locust.hp, ann.hp < 60 }, { 9, true })
end)

osr.test("rat_disease: a milder case does not put off a deadly one", function(t)
  local ann, rat = struck(t, "giant_rat", "bite", { rat_disease = { 1, 1 }, save = 1 })
  t:dice { attack = 19, rat_disease = { 1, 2 }, save = 1 }
  rat:attack(ann)
  t:expect(ann:effect("diseased").remaining <= 6 * 8640, true)
end)
