local grounds = osr.import("grounds")

osr.test("ring_of_water_walking: crosses deep water in plate, at full speed", function(t)
  local ann = grounds.enter(t, grounds.crossing("deep_water"), { class = "fighter", equipped = { "plate_mail", "ring_of_water_walking" } })
  local rate = ann.movement
  grounds.step(t)
  t:expect(ann, { alive = true, movement = rate })
end)
