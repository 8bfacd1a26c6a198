local meetings = osr.import("meetings")

osr.test("lair_court: a goblin lair has a king and guards who do not mind the sun", function(t)
  t:dice { lair_court = { 2, 5, 12 }, companions = 100 }
  local hero = meetings.lair(t, "goblin", 4, "open_sky")
  t:expect(meetings.all("leader"), { { name = "Goblin king", hd = 3, hp = 15 } })
  t:expect(game:find { only = "goblin", hd = 2 }, { { hp = 5 }, { hp = 12 } })
  t:dice { attack = 19, damage = 4 }
  meetings.all("leader")[1]:attack(hero)
  t:expect_event("attack_rolled", { modifier = 0 })
  t:expect(hero, { hp = 895 })
end)
