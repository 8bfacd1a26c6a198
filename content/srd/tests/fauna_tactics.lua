-- When beasts act, whom they go for, and when they run.
local fauna = osr.import("fauna")

local stout = { level = 5, hp = 200, equipped = "sword" }

---@param t Test
---@return string[]
local function attackers(t)
  local names = {}
  for _, attack in ipairs(t:events("attack_rolled")) do
    local who = game:creature(attack.attacker_id)
    table.insert(names, who and (who.monster or who.class))
  end
  return names
end

osr.test("initiative_override: a viper is first, though its side is not", function(t)
  local ann = t:character(stout)
  local viper = t:monster("pit_viper")
  viper:spawn("boar")
  t:dice { initiative = { 6, 1 }, attack = { 1, 1, 1 } }
  t:round { source = ann, target = viper }
  t:expect(attackers(t), { "pit_viper", "fighter", "boar" })
end)

osr.test("initiative_override: a shrew is first once, and then at +1 once", function(t)
  local ann = t:character(stout)
  local shrew = t:monster("shrew_giant")
  for _, rolls in ipairs { { 6, 1 }, { 3, 3 }, { 4, 3 } } do
    t:dice { initiative = rolls, attack = { 1, 1, 1 } }
    t:round { source = ann, target = shrew }
  end
  local order = attackers(t)
  t:expect({ order[1], order[4], order[7] }, { "shrew_giant", "shrew_giant", "fighter" })
end)

osr.test("late_second_attack: a rattler bites before and after its foe", function(t)
  local ann = t:character(stout)
  local snake = t:monster("giant_rattler")
  t:dice { initiative = { 1, 6 }, attack = { 1, 1, 1 } }
  t:round { source = ann, target = snake }
  t:expect(attackers(t), { "giant_rattler", "fighter", "giant_rattler" })
end)

osr.test("conditional_morale: driver ants in melee never break", function(t)
  t:character()
  local ant = t:monster("driver_ant")
  t:expect(ant.morale, 12)
  ant:move(-30)
  t:expect(ant.morale, 7)
end)

osr.test("conditional_morale: blood sends a shark into a frenzy", function(t)
  local ann = fauna.hall(t)
  t:dice { surprise = 6, reaction = { 12, 12 } }
  game:encounter { monster = "great_white_shark" }
  local shark = fauna.foes()[1]
  t:expect(shark.morale, 7)
  ann:damage(1)
  t:expect(shark.morale, 12)
  t:send("parley", { source = ann })
  t:expect(game.mode, "battle")
end)

osr.test("conditional_morale: a roc never leaves its nest", function(t)
  fauna.hall(t, { encounter = { monster = "small_roc", hoard = true, stance = "indifferent" } })
  t:expect(fauna.foes()[1].morale, 12)
end)

osr.test("conditional_morale: wolves are bold until most of the pack is gone", function(t)
  t:character { hp = 60 }
  local wolf = t:monster("normal_wolf", { count = 4 })
  t:round()
  local pack = wolf.group
  pack[4]:kill()
  pack[3]:kill()
  t:expect(wolf.morale, 8)
  pack[2]:kill()
  t:expect(wolf.morale, 6)
end)

osr.test("skittish: bats check morale round after round", function(t)
  t:character()
  t:monster("normal_bat", { count = 3 })
  t:dice { morale = { 2, 12 } }
  t:round()
  t:round()
  t:expect_event("monster_fled", {}, 1)
end)

for controlled, flees in pairs { [false] = true, [true] = false } do
  osr.test("skittish: rats flee a torch in the hand" .. (controlled and ", unless they are summoned" or ""), function(t)
    local ann = t:character { hp = 60, equipped = "torch" }
    local rat = t:monster("giant_rat")
    if controlled then rat:attach { tags = "summoned" } end
    t:round()
    t:expect(rat:can("standing_ground"), true)
    ann:attach { light = 30, tags = "flame" }
    t:round()
    t:expect(rat:is("fleeing"), flees)
  end)
end

osr.test("target_choice: a tyrannosaur goes for the largest", function(t)
  t:character { class = "halfling" }
  local ann = t:character(stout)
  t:monster("tyrannosaurus_rex")
  t:dice { attack = { 1, 1, 1, 1, 1, 1 } }
  for _ = 1, 6 do t:round() end
  t:expect_event("attack_rolled", { defender_id = ann }, 6)
end)

osr.test("target_choice: eight piranhas take one victim, and the rest the next", function(t)
  local ann, bo = t:character(stout), t:character(stout)
  t:monster("giant_piranha", { count = 10 })
  t:round()
  t:expect_event("attack_rolled", { defender_id = ann }, 8)
  t:expect_event("attack_rolled", { defender_id = bo }, 2)
end)

osr.test("target_choice: a worm has room for one attack in a corridor, and two in a hall", function(t)
  fauna.hall(t, nil, stout)
  t:monster("purple_worm")
  t:dice { attack = { 1, 1, 1 }, target_choice = 2 }
  t:round()
  t:expect_event("attack_rolled", {}, 2)
  fauna.part(t)
  t:send("move_party", { direction = "west" })
  t:monster("purple_worm")
  t:round()
  t:expect(t:events("attack_rolled"), { { attack_name = "bite" }, { attack_name = "sting" }, { attack_name = "sting" } })
end)

osr.test("charge: an elephant covers 90' and gores for double", function(t)
  local ann = t:character(stout)
  t:monster("elephant", { distance = 90 })
  t:dice { attack = { 19, 1 }, damage = 5 }
  t:round()
  t:expect(ann.hp, 190)
  t:dice { trampling = 4, attack = { 19, 1 }, damage = 5 }
  t:round()
  t:expect(ann.hp, 185)
end)

osr.test("charge: it needs a run of 60'", function(t)
  local ann = t:character(stout)
  t:monster("elephant", { distance = 40 })
  t:dice { attack = { 19, 1 }, damage = 5 }
  t:round()
  t:expect(ann.hp, 195)
end)

osr.test("charge: a rhinoceros runs through every rank", function(t)
  local _, _, cy = fauna.hall(t, nil, stout, stout, stout)
  t:monster("normal_rhinoceros", { distance = 60 })
  t:dice { attack = { 19, 19 }, damage = { 4, 5 } }
  t:round()
  t:expect_event("attack_rolled", {}, 2)
  t:expect(cy.hp, 190)
end)

osr.test("trample: a stegosaurus tramples on 3 in 4", function(t)
  t:character(stout)
  t:monster("stegosaurus")
  t:dice { trampling = { 3, 4 }, attack = { 1, 1 } }
  t:round()
  t:round()
  t:expect(t:events("attack_rolled"), { { attack_name = "trample", modifier = 4 }, { attack_name = "tail", modifier = 0 } })
end)

osr.test("trample: twenty horses stampede as one, and nineteen do not", function(t)
  local ann = t:character(stout)
  local horse = t:monster("wild_horse", { count = 20, distance = 60 })
  t:dice { stampede = 1, attack = 15, damage = 20 }
  t:round()
  t:expect(t:events("attack_rolled"), { { attack_name = "trample", modifier = 4 } })
  t:expect(ann.hp, 180)
  horse:remove()
  t:round()
  t:expect_event("attack_rolled", { attack_name = "trample" }, 1)
end)

for _, case in ipairs { { "open_sky", 8 }, { false, 4 } } do
  osr.test("swoop: a hawk does " .. case[2] .. " to the surprised", function(t)
    local ann = fauna.hall(t, { tags = case[1] }, stout)
    t:dice { surprise = 1, reaction = 2, attack = 19, damage = 4 }
    game:encounter { monster = "giant_hawk" }
    t:expect(ann, { hp = 200 - case[2], holder = false })
  end)
end

osr.test("swoop: a giant hawk carries off a halfling on an 18", function(t)
  local pip = fauna.hall(t, { tags = "high_ceiling" }, { class = "halfling", hp = 60 })
  local hawk = t:monster("giant_hawk")
  t:dice { attack = { 17, 18 } }
  t:round()
  t:expect(pip.holder, false)
  t:round()
  t:expect(pip.holder, hawk)
  t:expect(pip.position > 60, true)
end)

for id, case in pairs { robber_fly = { 30, 5 }, sea_serpent_lesser = { 20, 20 } } do
  osr.test("leap_attack: " .. id .. " strikes from " .. case[1] .. "'", function(t)
    t:character(stout)
    local beast = t:monster(id, { distance = case[1] })
    beast:attach { set = { movement = 3 } }
    t:round()
    t:expect_event("attack_rolled", {}, 1)
    t:expect(beast.position, case[2])
  end)
end

osr.test("sticky_tongue: a toad drags in a dwarf and bites, on one roll", function(t)
  local dwarf = t:character { class = "dwarf", hp = 60 }
  local toad = t:monster("toad_giant", { distance = 15 })
  t:dice { attack = 19, damage = 3 }
  t:round()
  t:expect_event("attack_rolled", {}, 1)
  t:expect({ dwarf.hp < 60, dwarf.position, toad.position }, { true, 10, 15 })
end)

osr.test("pack_attack: twelve rats make two attacks", function(t)
  t:rules { formation_width_limit = false }
  t:character(stout)
  t:monster("normal_rat", { count = 12 })
  t:round()
  t:expect_event("attack_rolled", {}, 2)
end)

osr.test("echolocation: a bat finds the invisible, except in silence", function(t)
  local ann = t:character(stout)
  local bat = t:monster("giant_bat")
  ann:attach("invisible")
  t:expect(bat:attach("blind"), false)
  t:round()
  t:expect_event("attack_rolled", {}, 1)
  ann:cure("invisible")
  ann:attach("moving_silence")
  t:round()
  t:expect_event("attack_rolled", {}, 1)
end)

osr.test("echolocation: a shrew in silence is AC 8, and at -4", function(t)
  t:character(stout)
  local shrew = t:monster("shrew_giant")
  shrew:attach("silenced")
  t:round()
  t:expect(shrew.ac, 8)
  t:expect_event("attack_rolled", { modifier = -4 }, 2)
end)

for _, case in ipairs { { "octopus_giant", false, "exploring" }, { "swamp_termite", false, "battle" }, { "swamp_termite", "deep_water", "exploring" } } do
  osr.test("escape_burst: " .. case[1] .. " that flees leaves the party " .. case[3], function(t)
    fauna.hall(t, { abilities = case[2] }, stout)
    t:monster(case[1]):attach("afraid")
    t:round()
    t:expect(game.mode, case[3])
  end)
end

osr.test("escape_burst: a locust may hit someone as it jumps", function(t)
  t:character(stout)
  t:monster("cave_locust"):attach("afraid")
  t:dice { escape_burst = 50 }
  t:round()
  t:expect_event("attack_rolled", { attack_name = "jump" }, 1)
  t:expect(game.mode, "exploring")
end)

osr.test("trample: one who is ordered at a group tramples a foe", function(t)
  local ann = t:character(stout)
  local boar = t:monster("boar", { hp = 24 })
  ann:attach { becomes = { monster = "stegosaurus", wholly = true } }
  t:dice { trampling = 1 }
  t:round { source = ann, action = "attack", target_group_id = "group-0001" }
  t:expect_event("attack_rolled", { attack_name = "trample", defender_id = boar })
end)

osr.test("target_choice: split attacks go to two foes at most", function(t)
  t:rules { formation_width_limit = false }
  local ann, bo = t:character(stout), t:character(stout)
  t:character(stout)
  t:monster("boar"):attach { abilities = { target_choice = { rule = "split", attacks = 4, targets = 2 } } }
  t:round()
  t:expect(t:events("attack_rolled"), { { defender_id = ann }, { defender_id = bo }, { defender_id = ann }, { defender_id = bo } })
end)

osr.test("target_choice: a weasel goes for the wounded", function(t)
  t:character(stout)
  local bo = t:character(stout)
  bo:set_hp(199)
  t:monster("weasel_giant")
  t:dice { attack = { 1, 1, 1, 1, 1, 1 } }
  for _ = 1, 6 do t:round() end
  t:expect_event("attack_rolled", { defender_id = bo }, 6)
end)

for led, checks in pairs { [false] = 1, [true] = 0 } do
  osr.test("skittish, conditional_morale: an orc faces an ogre " .. (led and "with" or "without") .. " a leader", function(t)
    t:character(stout):attach { becomes = "ogre" }
    local orc = t:monster("orc")
    if led then orc:attach { tags = "leader" } end
    t:expect(orc.morale, led and 8 or 6)
    t:round()
    t:expect_event("morale_checked", {}, checks)
  end)
end

osr.test("peaceable: one that uses only its powers makes no attack", function(t)
  t:character(stout)
  local boar = t:monster("boar")
  t:round()
  boar:attach { abilities = { peaceable = { provoked = "powers" } } }
  t:round()
  t:expect_event("attack_rolled", {}, 1)
end)

osr.test("shriek: a locust cries out only once it is attacked", function(t)
  local ann = t:character(stout)
  local locust = t:monster("cave_locust")
  t:expect(ann:is("overheard"), false)
  t:dice { attack = 1, shriek = { 1, 20, 7 } }
  ann:attack(locust)
  t:expect(ann:is("overheard"), true)
end)

osr.test("echolocation: magical darkness spoils an orc's aim, and not a bat's", function(t)
  local ann = fauna.hall(t)
  local orc, bat = t:monster("orc"), t:monster("giant_bat")
  ann:attach { darkness = { blocks_infravision = true } }
  orc:attack(ann)
  bat:attack(ann)
  t:expect(t:events("attack_rolled"), { { modifier = -4 }, { modifier = 0 } })
end)

osr.test("target_choice: a ninth piranha finds no room at a lone victim", function(t)
  t:rules { formation_width_limit = false }
  t:character(stout)
  t:monster("giant_piranha", { count = 9 })
  t:round()
  t:expect_event("attack_rolled", {}, 8)
end)

osr.test("sticky_tongue: a toad takes a dwarf who is not a member too", function(t)
  t:character(stout):attach("invisible")
  local dwarf = t:monster("dwarf_monster", { hp = 50 })
  t:monster("toad_giant", { distance = 20 })
  dwarf:join("party")
  dwarf:attach("paralysed")
  t:round()
  t:expect(dwarf.position, 15)
end)

for _, id in ipairs { "wood_golem", "bone_golem" } do
  osr.test("trample: a " .. id .. " is no bigger than a human", function(t)
    t:character(stout):attach("invisible")
    local golem = t:monster(id)
    t:monster("stegosaurus")
    golem:join("party")
    t:dice { trampling = 1 }
    t:round()
    t:expect_event("attack_rolled", { attack_name = "trample", modifier = 4 })
  end)
end

osr.test("target_choice: piranhas pick one victim as they close", function(t)
  local ann = t:character(stout)
  t:character(stout)
  t:monster("giant_piranha", { count = 8, distance = 30 })
  t:round()
  t:expect_event("attack_rolled", { defender_id = ann }, 8)
end)
