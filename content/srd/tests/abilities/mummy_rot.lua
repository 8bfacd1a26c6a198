local crypt = osr.import("crypt")

osr.test("mummy_rot: stops magical healing and slows rest, until cured", function(t)
  local ann = t:character { hp = 60 }
  local mummy = t:monster("mummy")
  crypt.strike(t, mummy, ann, { damage = 9 })
  game:end_encounter()
  t:expect(ann:heal(3), 0)
  game:move("town")
  for _ = 1, 9 do t:send("rest", { kind = "day" }) end
  t:expect(ann.hp, 51)
  t:send("rest", { kind = "day" })
  t:expect(ann.hp > 51, true)
  ann:cure("diseased")
  t:expect(ann:heal(3), 3)
end)
