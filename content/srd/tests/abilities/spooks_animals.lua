osr.test("spooks_animals: a horse that fails its morale bolts", function(t)
  local ann = t:character()
  local horses = ann:spawn { monster = "riding_horse", count = 2, side = "party" }
  horses[1]:attach { set = { morale = 1 } }
  horses[2]:attach { set = { morale = 12 } }
  t:monster("werewolf", { count = 2 })
  t:expect({ horses[1]:is("fleeing"), horses[2]:is("fleeing") }, { true, false })
end)
