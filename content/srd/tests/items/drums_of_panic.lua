for _, case in ipairs { { distance = 50, roll = 9, fled = 1 }, { distance = 50, roll = 8, fled = 0 }, { distance = 10, fled = 0 } } do
  osr.test("drums_of_panic: at " .. case.distance .. " feet, with a roll of " .. tostring(case.roll), function(t)
    local ann = t:character { hp = 50, carried = "drums_of_panic" }
    local ogre = t:monster("ogre", { distance = case.distance })
    t:dice { drums_of_panic = case.roll }
    t:round { source = ann, item = ann:has("drums_of_panic") }
    t:expect_event("condition_gained", { target_id = ogre, condition = "afraid" }, case.fled)
  end)
end
