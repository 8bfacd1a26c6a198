osr.test("staff_of_healing: a staff of healing mends each person once a day", function(t)
  local bo = t:character { class = "cleric", hp = 1, max_hp = 20, carried = "staff_of_healing" }
  local use = { source = bo, item = bo:has("staff_of_healing") }
  t:enter()
  t:dice { heal = 4 }
  t:send("use_item", use)
  t:expect(bo, { hp = 6 })
  t:expect(t:send("use_item", use), { code = "items.use.no_effect" })
end)
