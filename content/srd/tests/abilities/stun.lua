local fauna = osr.import("fauna")

osr.test("stun: a bull shark rams unprompted, and stuns for 3 rounds", function(t)
  local ann = fauna.struck(t, "bull_shark", "ram", { save = 1 })
  t:expect({ ann.able, ann:effect("stunned").remaining }, { false, 3 })
  ann:gain { max_hp = 100 }
  for _ = 1, 10 do t:round() end
  t:expect(#t:events("attack_rolled", { attack_name = "ram" }) > 1, true)
end)

osr.test("stun: a vampire bat's victim is helpless", function(t)
  t:expect(fauna.struck(t, "giant_vampire_bat", "bite", { save = 1 }):can("defending"), false)
end)

for terrain, sprays in pairs { water = 1, deep_water = 0 } do
  osr.test("stun: a termite in " .. terrain .. " sprays " .. sprays .. " time in a turn", function(t)
    local ann = fauna.hall(t, { abilities = terrain }, { hp = 200 })
    t:monster("swamp_termite")
    if sprays > 0 then t:dice { save = 1 } end
    for _ = 1, 12 do t:round() end
    t:expect_event("saving_throw_rolled", {}, sprays)
    t:expect(ann.able, sprays == 0)
  end)
end

osr.test("stun: a locust's spit ignores armour, and sickens others until it is washed off", function(t)
  local ann, bo = fauna.hall(t, nil, { hp = 200, equipped = "plate_mail", carried = "waterskin" }, { hp = 200 })
  local locust = t:monster("cave_locust")
  bo:attach("invisible")
  locust:attach { modify = { attack = 20 } }
  t:dice { save = { 1, 1 } }
  for _ = 1, 20 do
    if ann.able then t:round() end
  end
  t:expect_event("attack_rolled", { attack_name = "spit", required = locust.thac0 - 9 })
  t:expect({ ann.able, bo:is("retching") }, { false, true })
  fauna.part(t)
  game:pass_time("1 turn")
  t:send("take_action", { source = ann, action = "wash" })
  t:expect(bo:is("retching"), false)
end)
