local lairs = osr.import("lairs")
local meetings = osr.import("meetings")

osr.test("fleet: pirates at sea may hold prisoners, and their officers may be aboard", function(t)
  meetings.roam(t, "ship")
  for _ = 1, 6 do
    t:answer(true)
    meetings.wander(t, "pirate", 1)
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
  meetings.roam(t, "running_water")
  t:dice { fleet = { 2, 1, 2, 31, 26 } }
  t:answer(false)
  meetings.wander(t, "buccaneer", 3)
  t:expect_event("note_recorded", {
    text = "Their fleet is 2 river boats with 30 crew, and its treasure is in 2 equal shares. Its officers: 2 x Fighter of level 7, 1 x Fighter of level 9.",
  })
  t:expect(#lairs.foes(), 3)
end)
