local meetings = osr.import("meetings")

---The modifier of one attack.
---@param t Test
---@param attacker Creature
---@param victim Creature
local function modifier(t, attacker, victim)
  t:dice { attack = 1 }
  attacker:attack(victim)
  local rolls = t:events("attack_rolled")
  return rolls[#rolls].modifier
end

osr.test("alert: a cloud giant is surprised only on a 1", function(t)
  t:character { hp = 100 }
  t:enter()
  t:dice { surprise = { 2, 6 }, reaction = 12 }
  game:spawn("cloud_giant")
  t:expect_event("surprise_rolled", { side = "monsters", threshold = 1, surprised = false })
end)

osr.test("attack_modifier: an orc is at -1 in daylight, and a cyclops always at -2", function(t)
  local hero = t:character()
  local orc, cyclops = t:monster("orc"), t:monster("cyclops")
  t:expect({ modifier(t, orc, hero), modifier(t, cyclops, hero) }, { 0, -2 })
  hero:cast("continual_light_c", { mode = "illuminate", targets = hero })
  t:expect(modifier(t, orc, hero), -1)
end)

osr.test("attack_modifier: a stirge's first attack is at +2, as is a sting after a claw", function(t)
  local hero = t:character { hp = 100 }
  local stirge, scorpion = t:monster("stirge"), t:monster("scorpion_giant")
  t:expect({ modifier(t, stirge, hero), modifier(t, stirge, hero) }, { 2, 0 })
  t:dice { attack = { 20, 1 } }
  scorpion:attack(hero, { with = "claw" })
  scorpion:attack(hero, { with = "sting" })
  t:expect_event("attack_rolled", { attack_name = "sting", modifier = 2 })
end)

osr.test("battle_rage: a berserker is at +2 against people, and one round in 20 strikes a friend", function(t)
  local hero = t:character { hp = 100 }
  local berserker = t:monster("berserker", { count = 2, hp = 9 })
  t:dice { battle_rage = { 1, 2 }, attack = { 1, 1 } }
  t:round()
  t:expect_event("attack_rolled", { attacker_id = berserker, defender_id = berserker.group[2] })
  t:expect_event("attack_rolled", { defender_id = hero, modifier = 2 }, 1)
  t:expect(modifier(t, berserker, t:monster("mule")), 0)
end)

osr.test("ranged_attack: a giant in range throws a boulder, and does not close", function(t)
  local hero = t:character { hp = 100 }
  local giant = t:monster("stone_giant", { distance = 290 })
  t:dice { attack = 20, damage = 18 }
  t:round()
  t:expect({ hero.hp, giant.position }, { 82, 290 })
end)

osr.test("ranged_attack: a manticore has four volleys, and grows two spikes a day", function(t)
  t:character { hp = 900 }
  local manticore = t:monster("manticore", { distance = 170 })
  for _ = 1, 5 do t:round() end
  t:expect_event("attack_rolled", { attack_name = "tail spike" }, 24)
  t:expect(manticore.position < 170, true)
  game:pass_time("1 day")
  t:round()
  t:expect_event("attack_rolled", { attack_name = "tail spike" }, 26)
end)

osr.test("infravision: magical darkness costs 4 to hit, but not within its range", function(t)
  local hero = t:character()
  local goblin, bandit = t:monster("goblin"), t:monster("bandit")
  t:expect(modifier(t, bandit, hero), 0)
  hero:cast("light_c", { reversed = true, mode = "darken", targets = game.cell })
  t:expect({ modifier(t, goblin, hero), modifier(t, bandit, hero) }, { 0, -4 })
  goblin:outfit("crossbow")
  goblin:move(-95)
  t:dice { attack = 1 }
  goblin:attack(hero, { with = goblin.wielded[1] })
  t:expect_event("attack_rolled", { attacker_id = goblin, modifier = -4 })
end)

osr.test("stench: one who fails a poison save is at -2 until the melee ends", function(t)
  local ann, bo = t:character { hp = 100 }, t:character { hp = 100 }
  local troglodyte = t:monster("troglodyte", { hp = 50 })
  t:dice { save = { 1, 20 } }
  t:round()
  t:expect({ modifier(t, ann, troglodyte), modifier(t, bo, troglodyte) }, { -2, 0 })
  troglodyte:kill()
  t:expect(modifier(t, ann, t:monster("mule")), 0)
end)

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

osr.test("storm: in its storm a giant throws a bolt every fifth round, for its hit points", function(t)
  t:dice { surprise = 6 }
  local hero = meetings.lair(t, "storm_giant", 1, "open_sky")
  for _, griffon in ipairs(meetings.all("griffon")) do griffon:remove() end
  meetings.all("storm_giant")[1]:set_hp(20)
  t:dice { save = 1 }
  for _ = 1, 5 do t:round() end
  t:expect_event("saving_throw_rolled", { target_id = hero }, 1)
  t:expect_event("damage_dealt", { target_id = hero, amount = 20 })
  t:dice { save = 20 }
  t:round()
  t:expect_event("saving_throw_rolled", { target_id = hero }, 2)
end)

osr.test("storm: it takes a turn to raise, and there is no lightning without it", function(t)
  meetings.roam(t, "open_sky")
  meetings.wander(t, "storm_giant", 1)
  game:pass_time("59 rounds")
  t:expect(game:at("tempest"), false)
  game:pass_time("1 round")
  t:expect(game:at("tempest"), true)
  game.cell:apply { cure = "tempest" }
  t:round()
  t:expect_event("saving_throw_rolled", {}, 0)
end)

osr.test("takes_a_class: a normal human who shares in the XP joins the party", function(t)
  local hero = t:character()
  hero:spawn { monster = "normal_human", side = "party" }
  t:send("enter_dungeon", { dungeon = "the_test_arena" })
  t:monster("goblin"):kill()
  t:send("wait")
  t:answer("thief")
  t:send("travel_to_town")
  t:expect(game.party, { hero, { class = "thief", level = 1 } })
end)

osr.test("stench: the next troglodytes call for a new save", function(t)
  t:character { hp = 100 }
  for _ = 1, 2 do
    local troglodyte = t:monster("troglodyte")
    t:round()
    troglodyte:kill()
  end
  t:expect_event("saving_throw_rolled", {}, 2)
end)
