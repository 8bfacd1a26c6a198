local meetings = osr.import("meetings")

osr.test("storm: in its storm a giant throws a bolt every fifth round, for its hit points", function(t)
  t:dice { surprise = 6 }
  local hero = meetings.lair(t, "storm_giant", 1, "open_sky")
  for _, griffon in ipairs(meetings.all("griffon")) do griffon:remove() end
  meetings.all("storm_giant")[1]:set_hp(20)
  t:dice { save = 1 }
  for _ = 1, 5 do t:round() end
  t:expect_event("saving_throw_rolled", { target_id = hero }, 1)
  t:expect_event("damage_dealt", { target_id = hero, amount = 20 })
  t:dice { save = 20 }
  t:round()
  t:expect_event("saving_throw_rolled", { target_id = hero }, 2)
end)

osr.test("storm: it takes a turn to raise, and there is no lightning without it", function(t)
  meetings.roam(t, "open_sky")
  meetings.wander(t, "storm_giant", 1)
  game:pass_time("59 rounds")
  t:expect(game:at("tempest"), false)
  game:pass_time("1 round")
  t:expect(game:at("tempest"), true)
  game.cell:apply { cure = "tempest" }
  t:round()
  t:expect_event("saving_throw_rolled", {}, 0)
end)
