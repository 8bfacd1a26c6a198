local casting = osr.import("casting")

osr.test("protection_from_evil_10_radius_mu: the wider protection from evil covers a friend", function(t)
  local mab, ann = casting.caster(t), t:character { alignment = "lawful" }
  mab:cast("protection_from_evil_10_radius_mu")
  t:monster("orc"):attack(ann)
  t:expect_event("attack_rolled", { defender_id = ann, modifier = -1 })
end)
