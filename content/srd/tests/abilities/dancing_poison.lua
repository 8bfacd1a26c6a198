local fauna = osr.import("fauna")
local lairs = osr.import("lairs")

osr.test("dancing_poison: victim and onlooker dance, drop, and recover together", function(t)
  local ann, bo, cy = fauna.hall(t, nil, { hp = 60 }, {}, {})
  t:dice { attack = 19, save = { 1, 1, 20 }, dancing_poison = 7 }
  t:monster("tarantella"):attack(ann)
  t:expect({ ann.ac, bo.ac, cy.ac }, { 13, 13, 9 })
  t:dice { attack = 1 }
  bo:attack(lairs.foes()[1])
  t:expect_event("attack_rolled", { attacker_id = bo, modifier = -4 })
  fauna.part(t)
  game:pass_time("4 turns")
  t:expect({ ann:can("defending"), bo.able, cy.able }, { false, false, true })
  game:pass_time("2 turns")
  t:expect({ ann, bo }, { { able = true, ac = 9 }, { able = true, ac = 9 } })
end)
