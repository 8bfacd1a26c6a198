local manor = osr.import("manor")

osr.test("wand_of_enemy_detection: shows foes, even unseen, and they cannot surprise", function(t)
  local seer, use, wand = manor.bearing(t, "wand_of_enemy_detection")
  local charges = wand.charges
  local lurker = assert(game.cell:step("south")):spawn { monster = "bugbear" }[1]
  lurker:attach("invisible")
  use()
  manor.told(t, "Orc (3)")
  manor.told(t, "Bugbear, 10' to the south")
  manor.told(t, "Goblin", 0)
  manor.told(t, "Troll", 0)
  t:expect(wand.charges, charges - 1)
  t:dice { reaction = 12 }
  t:send("move_party", { direction = "south" })
  t:expect_event("surprise_rolled", { side = "party", threshold = 0 })
  t:expect(seer:sees(lurker), true)
  game:move("3")
  t:expect_event("surprise_rolled", { side = "party", roll = false })
end)
