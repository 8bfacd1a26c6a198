local manor = osr.import("manor")

osr.test("wand_of_trap_detection: finds those within 20'", function(t)
  local _, use = manor.bearing(t, "wand_of_trap_detection")
  use()
  t:expect(game.cell:near(20, "traps")[1].traps, { { found = true }, { found = true } })
end)
