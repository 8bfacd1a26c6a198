osr.test("bee_sting: the bee dies, and its sting works in until it is pulled", function(t)
  local ann = t:character { hp = 60 }
  local bee = t:monster("killer_bee")
  bee:spawn("boar")[1]:attach("paralysed")
  t:dice { attack = 19, damage = 2, save = 20 }
  t:round()
  t:round()
  t:expect({ bee.alive, ann.hp }, { false, 56 })
  t:round { source = ann, action = "pull_sting" }
  t:expect(ann.hp, 56)
end)
