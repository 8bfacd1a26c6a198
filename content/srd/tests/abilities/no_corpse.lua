local lairs = osr.import("lairs")

osr.test("no_corpse: a slain djinni is worth its XP, and leaves nothing", function(t)
  local ann = t:character { equipped = "sword_plus_1", hp = 50 }
  local djinni = t:monster("djinni_lesser", { hp = 1 })
  t:monster("goblin", { distance = 200 })
  djinni:gain { gp = 10 }
  t:dice { attack = 20 }
  t:round { source = ann, target = djinni }
  t:expect(#game:find { dead = true }, 0)
  lairs.foes()[1]:escape()
  t:expect_event("monster_defeated", { template_id = "djinni_lesser", outcome = "slain", xp = 850 }, 1)
  t:expect(game.mode, "exploring")
  t:expect_event("loot_dropped", {}, 0)
end)
