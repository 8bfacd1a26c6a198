local sheets = osr.import("sheets")

for _, id in ipairs { "elephant", "mastodon", "normal_rhinoceros", "woolly_rhinoceros", "stegosaurus", "titanothere", "triceratops" } do
  osr.test("trample: " .. id .. " tramples 3 rounds in 4", function(t)
    local ann = t:character { hp = 200 }
    t:monster(id)
    t:dice { trampling = { 3, 4 }, attack = 19, damage = 9 }
    t:round()
    t:expect(ann, { hp = 191 })
    t:round()
    t:expect(t:events("attack_rolled", { attack_name = "trample" }), { { modifier = 4 } })
  end)
end

osr.test("trample: a stegosaurus tramples on 3 in 4", function(t)
  t:character(sheets.stout)
  t:monster("stegosaurus")
  t:dice { trampling = { 3, 4 }, attack = { 1, 1 } }
  t:round()
  t:round()
  t:expect(t:events("attack_rolled"), { { attack_name = "trample", modifier = 4 }, { attack_name = "tail", modifier = 0 } })
end)

osr.test("trample: twenty horses stampede as one, and nineteen do not", function(t)
  local ann = t:character(sheets.stout)
  local horse = t:monster("wild_horse", { count = 20, distance = 60 })
  t:dice { stampede = 1, attack = 15, damage = 20 }
  t:round()
  t:expect(t:events("attack_rolled"), { { attack_name = "trample", modifier = 4 } })
  t:expect(ann.hp, 180)
  horse:remove()
  t:round()
  t:expect_event("attack_rolled", { attack_name = "trample" }, 1)
end)

osr.test("trample: one who is ordered at a group tramples a foe", function(t)
  local ann = t:character(sheets.stout)
  local boar = t:monster("boar", { hp = 24 })
  ann:attach { becomes = { monster = "stegosaurus", wholly = true } }
  t:dice { trampling = 1 }
  t:round { source = ann, action = "attack", target_group_id = "group-0001" }
  t:expect_event("attack_rolled", { attack_name = "trample", defender_id = boar })
end)

for _, id in ipairs { "wood_golem", "bone_golem" } do
  osr.test("trample: a " .. id .. " is no bigger than a human", function(t)
    t:character(sheets.stout):attach("invisible")
    local golem = t:monster(id)
    t:monster("stegosaurus")
    golem:join("party")
    t:dice { trampling = 1 }
    t:round()
    t:expect_event("attack_rolled", { attack_name = "trample", modifier = 4 })
  end)
end
