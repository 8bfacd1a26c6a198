osr.test("mirror_of_life_trapping: holds a foe until it is broken", function(t)
  local ann = t:character { hp = 50, carried = "mirror_of_life_trapping" }
  local mirror, orc = ann:has("mirror_of_life_trapping"), t:monster("orc")
  t:dice { save = 1 }
  t:round { source = ann, item = mirror, target = orc }
  t:expect({ orc.away, game.mode }, { true, "exploring" })
  t:send("use_item", { source = ann, item = mirror, mode = "smash" })
  t:expect({ orc.away, #ann.items }, { false, 0 })
end)
