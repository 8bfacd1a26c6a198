local casting = osr.import("casting")

osr.test("shield: shield gives AC 4 in melee", function(t)
  local mab = casting.caster(t)
  mab:cast("shield")
  t:monster("orc"):attack(mab)
  t:expect_event("attack_rolled", { defender_ac = 4 })
end)
