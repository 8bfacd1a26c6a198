osr.test("calling: beasts that an ally has called up go when the encounter ends", function(t)
  t:character { hp = 50 }
  local orc = t:monster("orc")
  local wererat = game:spawn { monster = "wererat", side = "party" }[1]
  wererat:attach { extends = "calling", duration = "1 round", state = { monster = "giant_rat", count = 1 } }
  t:round()
  t:expect(#game:find { only = "giant_rat" }, 1)
  orc:kill()
  t:expect(#game:find { only = "giant_rat" }, 0)
end)
