local lairs = osr.import("lairs")
local meetings = osr.import("meetings")

osr.test("armament: buccaneers are armed by shares, shoot their crossbows, and drop their gear", function(t)
  local hero = meetings.roam(t)
  meetings.wander(t, "buccaneer", 10)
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
