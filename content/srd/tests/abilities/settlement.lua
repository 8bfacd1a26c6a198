local meetings = osr.import("meetings")

osr.test("settlement: the referee is told of a brigand camp, and may bring in its officers", function(t)
  t:dice { settlement = { 10, 51, 30 } }
  t:answer(true)
  meetings.lair(t, "brigand", 2)
  t:expect_event("note_recorded", { text = "Their camp holds 100. Its officers: 1 x Fighter of level 9, 2 x Fighter of level 5, 1 x Cleric of level 8." })
  t:expect(meetings.all("leader"), { { level = 9 }, { level = 5 }, { level = 5 }, { class = "cleric" } })
end)
