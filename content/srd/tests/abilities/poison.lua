local fauna = osr.import("fauna")

osr.test("poison_lethal: a viper's bite kills at once", function(t)
  t:expect(fauna.struck(t, "pit_viper", "bite", { save = 1 }).alive, false)
end)

osr.test("poison_lethal: a crab spider's is saved against at +2", function(t)
  t:expect(fauna.struck(t, "crab_spider", "bite", { save = 20 }):is("poisoned"), false)
  t:expect_event("saving_throw_rolled", { modifier = 2 })
end)

osr.test("poison_lethal: a widow's kills after a turn", function(t)
  local ann = fauna.struck(t, "black_widow", "bite", { save = 1 })
  t:expect({ ann.alive, ann:effect("poisoned").remaining }, { true, 60 })
  game:end_encounter()
  t:expect(ann.death, { poison = true })
end)

osr.test("poison_lethal: a sea snake's goes unnoticed, and a late cure may fail", function(t)
  local ann, cleric = fauna.hall(t, nil, { hp = 60 }, { class = "cleric", level = 8 })
  t:dice { attack = 19, creeping_poison = 50 }
  t:monster("sea_snake"):attack(ann)
  fauna.part(t)
  t:expect(t:shows("venom") or t:shows("poisoned"), false)
  t:dice { save = 1 }
  game:pass_time(ann:effect("creeping_venom").remaining .. " rounds")
  t:expect(t:shows("poisoned"), true)
  t:dice { creeping_poison = 25 }
  cleric:cast("neutralize_poison", { targets = ann })
  game:pass_time("1 turn")
  t:expect(ann.death, { poison = true })
end)
