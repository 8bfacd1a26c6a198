osr.test("wolfsbane: a lycanthrope that is hit with it and fails to save runs", function(t)
  local ann = t:character { hp = 60, carried = "wolfsbane" }
  local wolf = t:monster("werewolf")
  t:dice { attack = 20, save = 1 }
  t:round { source = ann, action = "strike_with_wolfsbane", target = wolf }
  t:expect(wolf.position > 5, true)
end)
