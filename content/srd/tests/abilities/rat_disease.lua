local fauna = osr.import("fauna")

osr.test("rat_disease: a bite can bring a month of sickness", function(t)
  local ann = fauna.struck(t, "giant_rat", "bite", { rat_disease = { 1, 2 }, save = 1 })
  t:expect({ ann:effect("diseased").remaining, ann.movement }, { 30 * 8640, 60 })
end)

osr.test("rat_disease: a bite can kill within days", function(t)
  local ann = fauna.struck(t, "giant_rat", "bite", { rat_disease = { 1, 1 }, save = 1 })
  t:expect(ann:effect("diseased").remaining <= 6 * 8640, true)
  ann:effect("diseased"):last("1 round")
  game:end_encounter()
  t:expect(ann.alive, false)
end)

osr.test("rat_disease: most bites are clean", function(t)
  t:expect(fauna.struck(t, "giant_rat", "bite", { rat_disease = 2 }):is("diseased"), false)
end)

osr.test("rat_disease: a milder case does not put off a deadly one", function(t)
  local ann, rat = fauna.struck(t, "giant_rat", "bite", { rat_disease = { 1, 1 }, save = 1 })
  t:dice { attack = 19, rat_disease = { 1, 2 }, save = 1 }
  rat:attack(ann)
  t:expect(ann:effect("diseased").remaining <= 6 * 8640, true)
end)
