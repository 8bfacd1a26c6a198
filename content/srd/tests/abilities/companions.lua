local meetings = osr.import("meetings")

osr.test("companions: frost giants keep wolves, or one time in five polar bears", function(t)
  t:dice { companions = { 21, 7 } }
  meetings.lair(t, "frost_giant", 1)
  t:expect({ #meetings.all("normal_wolf"), #meetings.all("polar_bear") }, { 7, 0 })
end)

osr.test("companions: a storm giant under water keeps crabs", function(t)
  t:dice { companions = 4 }
  meetings.lair(t, "storm_giant", 1, "deep_water")
  t:expect({ #meetings.all("crab_giant"), #meetings.all("griffon") }, { 4, 0 })
end)

osr.test("companions: a caravan of 20 has its guards, officers, mounts and spare animals", function(t)
  meetings.roam(t, "open_sky")
  meetings.wander(t, "merchant", 20)
  local guards = game:find { only = "fighter", side = "monsters", hd = 1 }
  t:expect({ #guards, #guards[1].group, #meetings.all("fighter"), #meetings.all("riding"), #meetings.all("riding_horse") }, { 80, 80, 89, 20, 20 })
  t:expect(guards[1], { armour = "chainmail", wielded = { "sword", "dagger", "crossbow" } })
  t:expect(#meetings.all { "mule", "draft_horse" } > 0, true)
end)

osr.test("companions: a quarter of some goblins ride wolves", function(t)
  meetings.roam(t)
  t:dice { companions = 20 }
  meetings.wander(t, "goblin", 8)
  t:expect(meetings.all("riding"), { { movement = 150 }, { movement = 150 } })
  t:round()
  t:expect({ #meetings.all("dire_wolf"), #meetings.all("ridden") }, { 2, 2 })
end)
