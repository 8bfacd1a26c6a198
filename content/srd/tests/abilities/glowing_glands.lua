local fauna = osr.import("fauna")

osr.test("glowing_glands: a fire beetle gives light, and so do its glands for some days", function(t)
  local ann = fauna.hall(t)
  local beetle = t:monster("fire_beetle")
  t:expect(game.lit, true)
  t:send("engage_battle")
  beetle:kill()
  t:expect(game, { mode = "exploring", lit = true })
  t:send("take_treasure", { feature_id = "pile" })
  t:expect(#ann.items, 3)
  t:expect(game.lit, true)
  game:pass_time("6 days")
  t:expect(game.lit, false)
end)

osr.test("glowing_glands: each gland has its own days", function(t)
  local ann = fauna.hall(t)
  t:dice { glowing_glands = { 1, 3, 6 } }
  local beetle = t:monster("fire_beetle")
  t:send("engage_battle")
  beetle:kill()
  t:send("take_treasure", { feature_id = "pile" })
  local days = {}
  for _, gland in ipairs(ann.items) do table.insert(days, gland.effects[1] and math.ceil(gland.effects[1].remaining / 8640)) end
  t:expect(days, { 1, 3, 6 })
end)
