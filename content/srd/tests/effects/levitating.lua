osr.test("levitating: under the open sky, one who levitates must come down to move", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+\n|@~ |\n+---+", terrain = { ["~"] = { tags = "open_sky" } } } } }
  local mab = t:character { hp = 50 }
  local ogre = t:monster("ogre", { distance = 10 })
  mab:attach("levitating")
  t:round()
  t:expect_event("attack_rolled", { attacker_id = ogre }, 0)
  t:round { source = mab, move = "fighting_withdrawal" }
  t:expect_event("attack_rolled", { attacker_id = ogre }, 1)
end)
