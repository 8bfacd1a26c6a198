local fauna = osr.import("fauna")

osr.test("insect_swarm: it bites all, less when warded off, and a torch hurts it", function(t)
  local ann, bo = t:character { hp = 60, equipped = { "leather", "torch" } }, t:character { hp = 60, equipped = "sword" }
  local swarm = t:monster("insect_swarm_4", { hp = 20, distance = 15 })
  ann:attach { light = 30, tags = "flame" }
  t:round()
  t:expect({ ann.hp, bo.hp }, { 58, 56 })
  t:dice { attack = 19, damage = 3 }
  t:round { { source = ann, action = "ward_off" }, { source = bo, target = swarm } }
  t:expect({ ann.hp, bo.hp, swarm.hp }, { 57, 54, 17 })
  t:expect_event("attack_rolled", {}, 1)
end)

osr.test("insect_swarm: it clings for three rounds to one who gets out", function(t)
  local ann = t:character { hp = 60 }
  t:monster("insect_swarm_2")
  t:round()
  t:round { source = ann, action = "move", move = "retreat" }
  t:expect({ game.mode, ann.hp, ann:is("swarmed") }, { "exploring", 50, false })
end)

osr.test("insect_swarm: in water it lasts one round", function(t)
  local ann = fauna.hall(t, { abilities = "water" })
  t:monster("insect_swarm_2")
  t:round()
  t:round()
  t:expect(ann.hp, 56)
end)

osr.test("insect_swarm: it bites the invisible too", function(t)
  local ann = t:character { hp = 60 }
  t:character { hp = 60 }
  t:monster("insect_swarm_2")
  ann:attach("invisible")
  t:round()
  t:expect(ann.hp, 56)
end)
