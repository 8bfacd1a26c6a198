local meetings = osr.import("meetings")

osr.test("ship_attack: hull damage is rolled for the referee, on a ship only", function(t)
  meetings.roam(t, "ship")
  t:monster("sea_serpent_lesser", { count = 2 })
  t:dice { ship_attack = { 3, 9 } }
  t:answer(true)
  t:send("engage_battle")
  t:expect(string.find(t:events("question_answered")[1].prompt, "12 hull damage") ~= nil, true)
  t:expect(game:flag("vessel_sinking"), true)
end)
