osr.test("blink: a dog bites from afar, and can be struck only when it loses initiative", function(t)
  local ann = t:character { hp = 60, equipped = "sword" }
  local dog = t:monster("blink_dog", { distance = 200, hp = 30 })
  local lunge = { source = ann, target = dog, move = "close" }
  t:dice { initiative = { 1, 6 }, blink = 1 }
  t:round(lunge)
  t:expect_event("attack_rolled", { attacker_id = dog }, 1)
  t:expect_event("attack_rolled", { attacker_id = ann }, 0)
  t:dice { blink = 3 }
  t:round(lunge)
  t:expect_event("attack_rolled", { attacker_id = ann }, 1)
  t:expect(dog:distance(ann), 35)
end)

osr.test("blink: a pack whose morale fails vanishes", function(t)
  t:character()
  t:monster("blink_dog", { count = 3 }):kill()
  t:dice { morale = 12 }
  t:round()
  t:expect_event("creature_vanished", {}, 2)
  t:expect(game.mode, "exploring")
end)
