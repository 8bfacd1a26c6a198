osr.test("alert: a cloud giant is surprised only on a 1", function(t)
  t:character { hp = 100 }
  t:enter()
  t:dice { surprise = { 2, 6 }, reaction = 12 }
  game:spawn("cloud_giant")
  t:expect_event("surprise_rolled", { side = "monsters", threshold = 1, surprised = false })
end)
