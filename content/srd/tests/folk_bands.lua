local lairs = osr.import("lairs")
local meetings = osr.import("meetings")
local all, lair, roam, wander = meetings.all, meetings.lair, meetings.roam, meetings.wander

osr.test("leader: 20 gnolls have one with 3 HD, and 19 have none", function(t)
  roam(t)
  wander(t, "gnoll", 19)
  t:expect(all("leader"), {})
  game:end_encounter()
  wander(t, "gnoll", 20)
  t:expect(all("leader"), { { name = "Gnoll leader", hd = 3, hp = 16, thac0 = 17 } })
  t:expect(#all("gnoll")[1].group, 21)
end)

osr.test("leader: every 20 dwarves have a dwarf of level 1d6+2, who steadies them", function(t)
  roam(t)
  t:dice { led = { 1, 6 } }
  wander(t, "dwarf_monster", 40)
  t:expect(all("leader"), { { class = "dwarf", level = 3 }, { class = "dwarf", level = 8 } })
  t:expect(all("dwarf_monster")[1], { morale = 10 })
end)

osr.test("leader: a medium's master has three spells", function(t)
  roam(t)
  t:dice { led = 50 }
  wander(t, "medium", 2)
  t:expect(all("leader"), { { class = "magic_user", level = 3, wielded = { "dagger" } } })
  t:expect(#all("leader")[1].memorized, 3)
end)

osr.test("leader: a group that an author counted has none", function(t)
  lairs.build(t, { encounter = { monster = "orc", count = 3, stance = "friendly" } })
  t:character { hp = 100 }
  lairs.walk_in(t)
  t:expect(#lairs.foes(), 3)
end)

osr.test("lair_court: a goblin lair has a king and guards who do not mind the sun", function(t)
  t:dice { lair_court = { 2, 5, 12 }, companions = 100 }
  local hero = lair(t, "goblin", 4, "open_sky")
  t:expect(all("leader"), { { name = "Goblin king", hd = 3, hp = 15 } })
  t:expect(game:find { only = "goblin", hd = 2 }, { { hp = 5 }, { hp = 12 } })
  t:dice { attack = 19, damage = 4 }
  all("leader")[1]:attack(hero)
  t:expect_event("attack_rolled", { modifier = 0 })
  t:expect(hero, { hp = 895 })
end)

osr.test("companions: frost giants keep wolves, or one time in five polar bears", function(t)
  t:dice { companions = { 21, 7 } }
  lair(t, "frost_giant", 1)
  t:expect({ #all("normal_wolf"), #all("polar_bear") }, { 7, 0 })
end)

osr.test("companions: a storm giant under water keeps crabs", function(t)
  t:dice { companions = 4 }
  lair(t, "storm_giant", 1, "deep_water")
  t:expect({ #all("crab_giant"), #all("griffon") }, { 4, 0 })
end)

osr.test("companions: a caravan of 20 has its guards, officers, mounts and spare animals", function(t)
  roam(t, "open_sky")
  wander(t, "merchant", 20)
  local guards = game:find { only = "fighter", side = "monsters", hd = 1 }
  t:expect({ #guards, #guards[1].group, #all("fighter"), #all("riding"), #all("riding_horse") }, { 80, 80, 89, 20, 20 })
  t:expect(guards[1], { armour = "chainmail", wielded = { "sword", "dagger", "crossbow" } })
  t:expect(#all { "mule", "draft_horse" } > 0, true)
end)

osr.test("companions: a quarter of some goblins ride wolves", function(t)
  roam(t)
  t:dice { companions = 20 }
  wander(t, "goblin", 8)
  t:expect(all("riding"), { { movement = 150 }, { movement = 150 } })
  t:round()
  t:expect({ #all("dire_wolf"), #all("ridden") }, { 2, 2 })
end)

osr.test("armament: buccaneers are armed by shares, shoot their crossbows, and drop their gear", function(t)
  local hero = roam(t)
  wander(t, "buccaneer", 10)
  local crew = lairs.foes()
  t:expect(crew[6], { ac = 7, wielded = { "sword" } })
  t:expect(crew[7], { ac = 7, wielded = { "sword", "crossbow" } })
  t:expect(crew[10], { ac = 5, armour = "chainmail" })
  for i = 1, 9 do crew[i]:remove() end
  crew[10]:move(-60)
  t:dice { attack = 20, damage = 6 }
  t:round()
  t:expect_event("attack_rolled", { attacker_id = crew[10], attack_name = "Crossbow" })
  crew[10]:move(200)
  t:dice { attack = 20, damage = 8 }
  t:round()
  t:expect(hero, { hp = 886 })
  crew[10]:kill()
  t:expect_event("loot_dropped", { item_ids = { "chainmail", "sword", "crossbow" } })
end)

osr.test("armament: a minotaur adds 2 to its weapon's damage", function(t)
  local hero = t:character { hp = 50 }
  local minotaur = t:monster("minotaur")
  minotaur:outfit("club")
  t:dice { attack = 20, damage = 4 }
  minotaur:attack(hero, { with = "Club" })
  t:expect(hero, { hp = 44 })
end)

osr.test("special_loot: a wandering ogre has a sack of gold", function(t)
  roam(t)
  t:dice { special_loot = { 2, 5 } }
  wander(t, "ogre", 2)
  t:expect(all("ogre"), { { gp = 200 }, { gp = 500 } })
end)

osr.test("special_loot: a slain elephant yields two tusks to sell", function(t)
  local hero = t:character()
  t:dice { special_loot = { 3, 4 } }
  t:monster("elephant"):kill()
  t:send("wait")
  t:send("take_treasure", { feature_id = "pile" })
  t:expect(hero, { valuables = 2 })
  t:expect(t:shows("Tusk"), true)
end)

osr.test("special_loot: a hive holds honey that heals", function(t)
  local hero = lair(t, "killer_bee", 1)
  t:send("end_encounter", { outcome = "departed", resolve_area = true })
  t:send("take_treasure", { feature_id = "pile" })
  hero:set_hp(10)
  t:dice { heal = 3 }
  t:send("take_action", { source = hero, action = "honey" })
  t:expect({ hero.hp, hero:has("honey") == nil }, { 13, true })
end)

osr.test("settlement: the referee is told of a brigand camp, and may bring in its officers", function(t)
  t:dice { settlement = { 10, 51, 30 } }
  t:answer(true)
  lair(t, "brigand", 2)
  t:expect_event("note_recorded", { text = "Their camp holds 100. Its officers: 1 x Fighter of level 9, 2 x Fighter of level 5, 1 x Cleric of level 8." })
  t:expect(all("leader"), { { level = 9 }, { level = 5 }, { level = 5 }, { class = "cleric" } })
end)

osr.test("fleet: pirates at sea may hold prisoners, and their officers may be aboard", function(t)
  roam(t, "ship")
  for _ = 1, 6 do
    t:answer(true)
    wander(t, "pirate", 1)
    t:expect(game:find { only = "leader", hd = 8 }, { { class = "fighter" } })
    game:end_encounter()
  end
  local ransoms = 0
  for _, note in ipairs(t:events("note_recorded")) do
    if string.find(note.text, "for ransom") then ransoms = ransoms + 1 end
  end
  t:expect(ransoms > 0 and ransoms < 6, true)
end)

osr.test("fleet: the referee is told of the buccaneers' boats, crews and shares", function(t)
  roam(t, "running_water")
  t:dice { fleet = { 2, 1, 2, 31, 26 } }
  t:answer(false)
  wander(t, "buccaneer", 3)
  t:expect_event("note_recorded", {
    text = "Their fleet is 2 river boats with 30 crew, and its treasure is in 2 equal shares. Its officers: 2 x Fighter of level 7, 1 x Fighter of level 9.",
  })
  t:expect(#lairs.foes(), 3)
end)
