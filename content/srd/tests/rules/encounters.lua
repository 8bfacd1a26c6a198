local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("foes who wait on a cell are met there, with their own figures", function(t)
  grounds.enter(t, maps.cellar)
  local guard = game.cell:step("south"):spawn { monster = "orc", with = { name = "Orc Chief", hd = 4 } }[1]
  t:expect(guard, { name = "Orc Chief", thac0 = 16, away = true })
  game:move("3")
  t:expect_event("encounter_started", { monster_name = "Orc Chief" })
end)
