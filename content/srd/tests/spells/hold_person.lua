local casting = osr.import("casting")

osr.test("hold_person_c/individual: takes an adventurer of any level, and no monster above 4+1 HD", function(t)
  local mab, ann = casting.caster(t), t:character { level = 9 }
  local chief = game:spawn { monster = "orc", side = "party", with = { hd = 5, abilities = false } }[1]
  t:dice { save = 1 }
  mab:cast("hold_person_c", { targets = { chief, ann } })
  t:expect({ chief.able, ann.able }, { true, false })
end)
