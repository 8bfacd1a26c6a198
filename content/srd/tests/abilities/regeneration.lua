local crypt = osr.import("crypt")

osr.test("regeneration: a thoul mends at once, and a troll after 3 rounds", function(t)
  t:character { hp = 500 }
  local thoul, troll = t:monster("thoul", { hp = 20 }), t:monster("troll", { hp = 30 })
  crypt.muzzle(thoul)
  thoul:damage(9)
  troll:damage(9)
  t:round()
  t:round()
  t:expect({ thoul.hp, troll.hp }, { 13, 21 })
  t:round()
  t:expect(troll.hp, 24)
end)
