local crypt = osr.import("crypt")

osr.test("petrify_touch: a cockatrice's beak turns its victim to stone", function(t)
  local ann, bo = t:character { hp = 60 }, t:character { hp = 60 }
  local bird = t:monster("cockatrice")
  crypt.strike(t, bird, ann, { save = 1 })
  crypt.strike(t, bird, bo, { save = 20 })
  t:expect({ ann:is("petrified"), bo:is("petrified") }, { true, false })
end)
