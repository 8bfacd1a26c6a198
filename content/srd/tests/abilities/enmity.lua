local scenes = osr.import("scenes")

osr.test("enmity: attacks with no reaction roll, and the hated first", function(t)
  t:character { hp = 200 }
  t:enter()
  local dog = game:spawn({ monster = "blink_dog", side = "party", hp = 200 })[1]
  dog:attach("entangled")
  local beast = scenes.wander(t, "warp_beast")[1]
  t:expect(game.mode, "battle")
  t:expect_event("reaction_rolled", {}, 0)
  for _ = 1, 5 do t:round() end
  t:expect(#t:events("attack_rolled", { attacker_id = beast }) > 5, true)
  t:expect(#t:events("attack_rolled", { attacker_id = beast, defender_id = dog }), #t:events("attack_rolled", { attacker_id = beast }))
end)

for roll, rolls in pairs { [8] = 1, [9] = 0 } do
  osr.test("enmity: griffons near a horse roll " .. roll .. " against their morale of 8", function(t)
    t:character { hp = 200 }
    t:enter()
    game:spawn { monster = "riding_horse", side = "party" }
    t:dice { enmity = roll, surprise = 6 }
    scenes.wander(t, "griffon", 2)
    t:expect_event("reaction_rolled", {}, rolls)
  end)
end
