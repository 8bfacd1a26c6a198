local manor = osr.import("manor")

osr.test("crystal_ball_with_clairaudience: hears the place too", function(t)
  local _, use = manor.bearing(t, "crystal_ball_with_clairaudience")
  t:send("move_party", { direction = "east" })
  use("beyond", { direction = "east" })
  manor.told(t, "Dice rattle.")
  manor.told(t, "Your throw.")
end)
