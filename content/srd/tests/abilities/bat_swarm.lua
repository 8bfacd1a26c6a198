osr.test("bat_swarm: nineteen bats beset one caster of two", function(t)
  local mage = { class = "magic_user", spells = "shield" }
  local ann, bo = t:character(mage), t:character(mage)
  t:monster("normal_bat", { count = 19, distance = 30 })
  t:dice { morale = 2 }
  t:round()
  t:expect({ ann:can("casting"), bo:can("casting") }, { false, true })
  ann:save("spells")
  t:expect_event("saving_throw_rolled", { modifier = -2 })
end)
