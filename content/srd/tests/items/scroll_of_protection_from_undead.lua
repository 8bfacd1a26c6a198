osr.test("scroll_of_protection_from_undead: cannot be read by the blind", function(t)
  local ann = t:character { carried = "scroll_of_protection_from_undead" }
  t:enter()
  ann:attach { condition = "blind", light = 30 }
  t:expect(t:send("use_item", { source = ann, item = ann:has("scroll") }), { code = "rule.refused" })
end)

osr.test("scroll_of_protection_from_undead: a circle holds off only the number rolled", function(t)
  local ann = t:character { level = 9, hp = 90, carried = "scroll_of_protection_from_undead" }
  t:dice { scroll_of_protection_from_undead = { 2, 12, 1 } }
  t:enter()
  ann:attach { light = 30 }
  t:send("use_item", { source = ann, item = ann:has("scroll") })
  local first = t:monster("spectre", { count = 2 })
  t:round()
  t:expect(t:events("attack_rolled"), { { attacker_id = first.group[2] } })
end)
