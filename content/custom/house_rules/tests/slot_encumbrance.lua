osr.test("movement falls as STR 10's slots fill, one for each started 100 coins", function(t)
  t:rules { slot_encumbrance = true }
  for _, case in ipairs { { 500, 120 }, { 501, 90 }, { 1000, 90 }, { 1001, 60 }, { 1400, 60 }, { 1401, 0 } } do
    t:expect(t:character { gp = case[1] }, { movement = case[2] })
  end
end)

osr.test("slots equal STR", function(t)
  t:rules { slot_encumbrance = true }
  t:expect(t:character { str = 18, gp = 900 }, { movement = 120 })
  t:expect(t:character { str = 4, gp = 900 }, { movement = 0 })
end)

for item, slots in pairs { leather = 1, chainmail = 2, plate_mail = 3, two_handed_sword = 2, sword = 1, torch = 1, arrows = 1 } do
  osr.test(item .. " takes " .. slots .. " slot(s)", function(t)
    t:rules { slot_encumbrance = true }
    local ann = t:character { carried = item, gp = 100 * (5 - slots) }
    t:expect(ann, { movement = 120 })
    ann:gain { gp = 1 }
    t:expect(ann, { movement = 90 })
  end)
end

osr.test("at a rate of 0 the party cannot explore", function(t)
  t:rules { slot_encumbrance = true }
  t:character { str = 3, gp = 800 }
  t:enter()
  t:expect(t:send("move_party", { direction = "north" }), { accepted = false })
end)

osr.test("the rate holds in battle", function(t)
  t:rules { slot_encumbrance = true }
  local ann = t:character { gp = 1100 }
  local ogre = t:monster("ogre", { distance = 100 })
  ogre:attach("paralysed")
  t:round { source = ann, action = "move", move = "close", target = ogre }
  t:expect(ann:distance(ogre), 80)
end)

osr.test("the rate holds in pursuit", function(t)
  t:rules { slot_encumbrance = true }
  t:character { gp = 1100 }
  t:monster("ogre", { distance = 100 })
  t:send("evade")
  t:send("wait")
  t:expect_event("pursuit", { gap_feet = 70 }) -- 60' against the ogre's 90'
end)

osr.test("at 60 feet a turn, 6 unexplored cells take a turn", function(t)
  t:rules { slot_encumbrance = true }
  t:character { gp = 1100 }
  t:enter()
  for _, direction in ipairs { "north", "east", "south", "south", "west", "west" } do
    t:expect(game, { round = 0 })
    t:send("move_party", { direction = direction })
  end
  t:expect(game, { round = 60 })
end)

osr.test("the sheet shows the slots that are filled", function(t)
  t:rules { slot_encumbrance = true }
  t:character { str = 12, gp = 150, equipped = "plate_mail" }
  t:expect(t:shows("5 of 12"), true)
end)
