local crypt = osr.import("crypt")

osr.test("petrify_gaze: a medusa petrifies from afar, but only those who look", function(t)
  local ann, bo = t:character(), t:character()
  t:enter()
  crypt.light(t, ann)
  t:monster("medusa", { distance = 90 })
  t:dice { save = 1 }
  t:round { source = ann, action = "hold", gaze_defense = "avert_eyes" }
  t:expect({ ann:is("petrified"), bo:is("petrified") }, { false, true })
end)

osr.test("petrify_gaze: a mirror can petrify the basilisk", function(t)
  local ann = t:character { carried = "mirror" }
  local basilisk = t:monster("basilisk")
  crypt.muzzle(basilisk)
  crypt.doom(basilisk)
  for _ = 1, 30 do
    if game.stance then t:round { source = ann, action = "hold", gaze_defense = "mirror" } end
  end
  t:expect_event("condition_gained", { target_id = basilisk, condition = "petrified" })
  t:expect(ann.able, true)
end)
