osr.test("flaming_blood: cutting a bronze golem lets out fire, and clubbing it does not", function(t)
  local ann = t:character { equipped = "sword_plus_1", hp = 30 }
  local bo = t:character { equipped = "mace_plus_1", hp = 30 }
  local golem = t:monster("bronze_golem")
  t:dice { attack = { 20, 20 }, save = 1, damage = { 1, 7, 1 } }
  ann:attack(golem)
  bo:attack(golem)
  t:expect({ ann, bo }, { { hp = 23 }, { hp = 30 } })
end)
