local observe = osr.import("observe")
local swords = osr.import("swords")

osr.test("sword_power_x_ray_vision: sees through a wall, once a turn", function(t)
  local _, use = swords.empowered(t, "x_ray_vision")
  use { direction = "east" }
  observe.expect_revealed(t, "Orc, 20' to the east")
  t:expect(use { direction = "east" }, { accepted = false })
  game:pass_time("1 turn")
  use()
  t:expect(game.cell:edge("south"), { found = true })
end)
