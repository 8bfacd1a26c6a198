local crypt = osr.import("crypt")

osr.test("terror: those who fail are paralysed until the mummy attacks", function(t)
  local ann, bo = t:character { hp = 60 }, t:character { hp = 60 }
  t:enter()
  crypt.light(t, ann)
  crypt.doom(ann)
  crypt.steel(bo)
  local mummy = t:monster("mummy", { distance = 60 })
  t:round()
  t:expect({ ann:is("paralysed"), bo:is("paralysed") }, { true, false })
  mummy:attack(bo)
  t:expect(ann.able, true)
end)
