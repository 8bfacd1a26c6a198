local manor = osr.import("manor")

osr.test("wand_of_secret_door_detection: finds those within 20'", function(t)
  local _, use = manor.bearing(t, "wand_of_secret_door_detection")
  use()
  t:expect(assert(game.cell:step("east")):edge("north").found, true)
  t:expect_event("revealed", { kind = "secret_door" }, 1)
end)
