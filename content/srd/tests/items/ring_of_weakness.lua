osr.test("ring_of_weakness: a ring of weakness binds, and saps STR after 6 rounds", function(t)
  local ann = t:character { str = 16, carried = "ring_of_weakness" }
  local ring = { source = ann, item = ann:has("ring") }
  t:send("equip_item", ring)
  t:expect(t:send("unequip_item", ring), { accepted = false })
  game:pass_time("5 rounds")
  t:expect(ann, { str = 16 })
  game:pass_time("1 round")
  t:expect(ann, { str = 3 })
  ann:cure("curse")
  t:expect(ann, { str = 16 })
  t:expect(t:send("unequip_item", ring), { accepted = true })
end)

osr.test("ring_of_weakness: a ring of weakness saps one who starts the game in it", function(t)
  local ann = t:character { equipped = "ring_of_weakness" }
  game:pass_time("6 rounds")
  t:expect(ann, { str = 3 })
end)
