local swords = osr.import("swords")

osr.test("sword_power_detect_shifting_architecture: finds a wall that moves", function(t)
  local _, use = swords.empowered(t, "detect_shifting_architecture")
  local wall = game.cell:edge("north")
  wall:attach { tags = "shifting" }
  use()
  t:expect_event("revealed", { kind = "shifting", place = wall.id }, 1)
end)
