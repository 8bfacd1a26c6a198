local scenes = osr.import("scenes")

osr.test("staff_of_commanding: a charge commands an animal, a human or a plant", function(t)
  local ann, staff = scenes.bearer(t, { class = "cleric", level = 3, carried = "staff_of_commanding" })
  local charges = staff.charges
  t:dice { save = 1 }
  for _, case in ipairs { { "humans", "veteran_1" }, { "animals", "giant_rat" }, { "plants", "treant" } } do
    local foe = t:monster(case[2], { distance = 20, hp = 90 })
    t:round { source = ann, item = staff, spell_mode = case[1], target = case[1] == "humans" and foe or nil }
    t:expect(foe, { side = "party" })
  end
  t:expect(staff, { charges = charges - 3 })
end)
