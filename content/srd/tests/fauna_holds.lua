-- Beasts that seize, swallow or swarm over their victims.
local fauna = osr.import("fauna")

local stout = { level = 5, hp = 200, equipped = "sword" }

for _, id in ipairs { "black_bear", "grizzly_bear", "polar_bear", "cave_bear", "owl_bear" } do
  osr.test("bear_hug: " .. id .. " hugs only when both claws hit", function(t)
    local ann = t:character { hp = 60 }
    t:monster(id)
    t:dice { attack = { 19, 1, 1, 19, 19, 1 }, damage = { 2, 2, 2, 10 } }
    t:round()
    t:round()
    t:expect(ann.hp, 44)
  end)
end

for id, dice in pairs { horned_chameleon = { attack = { 1, 1, 19 } }, normal_rat = { attack = 19, save = 1 } } do
  osr.test("knock_down: " .. id .. " costs its victim one attack", function(t)
    local ann = t:character(stout)
    local beast = t:monster(id)
    t:dice(dice)
    t:round()
    beast:attach("paralysed")
    t:expect(t:round { source = ann, target = beast }, { accepted = false })
    t:round()
    t:expect(t:round { source = ann, target = beast }, { accepted = true })
  end)
end

osr.test("ferocity: a shrew routs the green, and not the seasoned", function(t)
  local ann, bo = t:character { hp = 60, level = 3 }, t:character { hp = 60, level = 4 }
  local shrew = t:monster("shrew_giant")
  t:dice { attack = { 1, 1 }, save = 1 }
  shrew:attack(bo)
  shrew:attack(ann)
  t:expect({ ann:can("standing_ground"), bo:can("standing_ground") }, { false, true })
end)

for id, first in pairs { stirge = { 2 }, weasel_giant = { 2 }, leech_giant = { 2 }, rock_python = { 2, 2 } } do
  osr.test((id == "rock_python" and "constriction: " or "blood_drain: ") .. id .. " holds on, and needs no second roll", function(t)
    local ann = t:character { hp = 60 }
    t:monster(id)
    t:dice { attack = 19, damage = first }
    t:round()
    t:dice { damage = 3 }
    t:round()
    t:expect(ann.hp, 57 - 2 * #first)
    t:expect_event("attack_rolled", {}, 1)
  end)
end

osr.test("blood_drain: a leech leaves once it has killed", function(t)
  t:character { hp = 1 }
  t:character { hp = 1 }
  local leech = t:monster("leech_giant")
  t:dice { attack = 19 }
  t:round()
  t:expect(leech:can("standing_ground"), false)
end)

osr.test("vampiric_feeding: a bat drains the unconscious, who rise a day later", function(t)
  local ann = fauna.hall(t, nil, { hp = 5 }, { hp = 200, level = 9 })
  t:monster("giant_vampire_bat")
  ann:attach("unconscious")
  t:dice { vampiric_feeding = { 3, 2 }, save = 1 }
  t:round()
  t:expect(ann.hp, 2)
  t:round()
  t:expect_event("attack_rolled", {}, 0)
  fauna.part(t)
  t:expect(ann.death, { permanent = false })
  game:pass_time(ann:effect("drained_of_blood").remaining .. " rounds")
  t:expect(ann.death, { permanent = true })
  t:expect(fauna.foes()[1]:is("undead"), true)
end)

osr.test("constriction: two tentacles hold on, spoil the aim, and one is cut off", function(t)
  local ann = t:character(stout)
  local octopus = t:monster("octopus_giant", { hp = 60 })
  t:dice { attack = { 19, 19, 1, 1, 1, 1, 1, 1, 1 }, damage = { 1, 1 } }
  t:round()
  t:expect(ann:can("moving"), false)
  t:dice { attack = { 19, 1, 1, 1, 1, 1, 1, 1 }, damage = { 5, 3, 3 } }
  t:round { source = ann, target = octopus }
  t:expect(ann.hp, 192)
  t:dice { attack = { 19, 1, 1, 1, 1, 1, 1, 1 }, damage = { 6, 3 } }
  t:round { source = ann, target = octopus }
  t:expect(ann.hp, 189)
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = -2 }, 2)
  t:expect_event("attack_rolled", { attack_name = "tentacle" }, 20)
end)

osr.test("constriction: a squid's large tentacle takes a blow of 10", function(t)
  local ann = t:character { level = 5, hp = 200, equipped = "two_handed_sword" }
  local squid = t:monster("squid_giant", { hp = 48 })
  t:dice { attack = { 19, 19, 19 }, damage = { 1, 9, 10 } }
  squid:attack(ann, { with = "large tentacle" })
  ann:attack(squid)
  t:expect(ann:can("moving"), false)
  ann:attack(squid)
  t:expect(ann:can("moving"), true)
end)

osr.test("grab: a rhagodessa bites next round what its sucker caught", function(t)
  local ann = t:character { hp = 60 }
  t:monster("rhagodessa")
  t:dice { attack = { 19, 1 }, damage = 9 }
  t:round()
  t:expect(t:round { source = ann, action = "move", move = "retreat" }, { accepted = false })
  t:round()
  t:expect(ann.hp, 51)
  t:expect_event("attack_rolled", {}, 2)
end)

for _, case in ipairs {
  { "caecilia", 18, false }, { "caecilia", 19, true }, { "toad_giant", 20, false }, { "toad_giant", 20, true, "halfling" },
  { "sperm_whale", 5, false }, { "sperm_whale", 6, true },
} do
  osr.test("swallow_whole: " .. case[1] .. (case[3] and " swallows on a " or " does not on a ") .. case[2], function(t)
    local ann = t:character { hp = 200, class = case[4] }
    t:dice { attack = case[2] }
    t:monster(case[1]):attack(ann)
    t:expect(ann.holder ~= nil, case[3])
  end)
end

osr.test("swallow_whole: the victim is hurt each round, and cuts a way out", function(t)
  local ann = t:character { level = 5, hp = 200, equipped = { "mace", "sword" } }
  local fish = t:monster("giant_sturgeon", { hp = 3 })
  t:dice { attack = 18, damage = { 2, 7 }, save = 20 }
  t:round()
  t:round()
  t:expect(ann.hp, 191)
  t:expect(t:round { source = ann, target = fish, weapon = "mace" }, { accepted = false })
  t:dice { attack = 19, damage = 3 }
  t:round { source = ann, target = fish, weapon = "sword" }
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = -4, defender_ac = 7 })
  t:expect({ game.mode, ann.hp, ann:is("swallowed") }, { "exploring", 191, false })
end)

osr.test("swallow_whole: a sturgeon's belly paralyses, until it dies", function(t)
  local ann = t:character(stout)
  local fish = t:monster("giant_sturgeon")
  t:dice { attack = 18, save = 1 }
  t:round()
  t:expect(ann.able, false)
  fish:kill()
  t:expect(ann.able, true)
end)

osr.test("swallow_whole: a whale's victim drowns in ten rounds", function(t)
  local pip = t:character { class = "halfling", hp = 200 }
  t:monster("killer_whale")
  t:dice { attack = 20 }
  for _ = 1, 10 do t:round() end
  t:expect(pip.alive, true)
  t:round()
  t:expect(pip.alive, false)
end)

for slain, lost in pairs { [true] = false, [false] = true } do
  osr.test("swallow_whole: a corpse is " .. (lost and "digested in six turns" or "saved if the monster is slain"), function(t)
    local ann = fauna.hall(t, nil, stout, stout)
    local worm = t:monster("caecilia")
    t:send("engage_battle")
    t:dice { attack = 19 }
    worm:attack(ann)
    ann:kill()
    if slain then worm:kill() else game:end_encounter() end
    game:pass_time("4 turns")
    t:expect(ann.death, { permanent = false })
    game:pass_time("1 turn")
    t:expect(ann.death, { permanent = lost })
  end)
end

osr.test("insect_swarm: it bites all, less when warded off, and a torch hurts it", function(t)
  local ann, bo = t:character { hp = 60, equipped = { "leather", "torch" } }, t:character { hp = 60, equipped = "sword" }
  local swarm = t:monster("insect_swarm_4", { hp = 20, distance = 15 })
  ann:attach { light = 30, tags = "flame" }
  t:round()
  t:expect({ ann.hp, bo.hp }, { 58, 56 })
  t:dice { attack = 19, damage = 3 }
  t:round { { source = ann, action = "ward_off" }, { source = bo, target = swarm } }
  t:expect({ ann.hp, bo.hp, swarm.hp }, { 57, 54, 17 })
  t:expect_event("attack_rolled", {}, 1)
end)

osr.test("insect_swarm: it clings for three rounds to one who gets out", function(t)
  local ann = t:character { hp = 60 }
  t:monster("insect_swarm_2")
  t:round()
  t:round { source = ann, action = "move", move = "retreat" }
  t:expect({ game.mode, ann.hp, ann:is("swarmed") }, { "exploring", 50, false })
end)

osr.test("insect_swarm: in water it lasts one round", function(t)
  local ann = fauna.hall(t, { abilities = "water" })
  t:monster("insect_swarm_2")
  t:round()
  t:round()
  t:expect(ann.hp, 56)
end)

osr.test("bat_swarm: nineteen bats beset one caster of two", function(t)
  local mage = { class = "magic_user", spells = "shield" }
  local ann, bo = t:character(mage), t:character(mage)
  t:monster("normal_bat", { count = 19, distance = 30 })
  t:dice { morale = 2 }
  t:round()
  t:expect({ ann:can("casting"), bo:can("casting") }, { false, true })
  ann:save("spells")
  t:expect_event("saving_throw_rolled", { modifier = -2 })
end)

osr.test("swallow_whole: a silver dagger serves inside a caecilia", function(t)
  local ann = t:character { hp = 200, equipped = { "sword", "silver_dagger" } }
  local worm = t:monster("caecilia")
  t:dice { attack = 19 }
  t:round()
  t:expect(t:round { source = ann, target = worm, weapon = "sword" }, { accepted = false })
  t:expect(t:round { source = ann, target = worm, weapon = "silver_dagger" }, { accepted = true })
end)

osr.test("insect_swarm: it bites the invisible too", function(t)
  local ann = t:character { hp = 60 }
  t:character { hp = 60 }
  t:monster("insect_swarm_2")
  ann:attach("invisible")
  t:round()
  t:expect(ann.hp, 56)
end)

for id, line in pairs { stirge = "blood_drain", rock_python = "constriction", grey_ooze = "clinging_acid" } do
  osr.test(line .. ": a " .. id .. " goes along with a victim who backs away", function(t)
    local ann = t:character(stout)
    local beast = t:monster(id)
    t:dice { attack = 19 }
    t:round()
    ann:move(-30)
    t:round()
    t:expect(beast:reaches(ann), true)
  end)
end
