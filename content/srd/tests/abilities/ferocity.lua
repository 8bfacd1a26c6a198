osr.test("ferocity: a shrew routs the green, and not the seasoned", function(t)
  local ann, bo = t:character { hp = 60, level = 3 }, t:character { hp = 60, level = 4 }
  local shrew = t:monster("shrew_giant")
  t:dice { attack = { 1, 1 }, save = 1 }
  shrew:attack(bo)
  shrew:attack(ann)
  t:expect({ ann:can("standing_ground"), bo:can("standing_ground") }, { false, true })
end)
