local scenes = osr.import("scenes")

osr.test("impersonate: it fights its model, who draws half the attacks on it", function(t)
  local mimic, model, other = scenes.copied(t)
  t:dice { impersonate = { 1, 2 } }
  other:attack(mimic)
  other:attack(mimic)
  t:expect(t:events("attack_rolled"), { { defender_id = model.id }, { defender_id = model.id }, { defender_id = mimic.id } })
  t:monster("skeleton")
  t:expect(t:shows("Doppelg"), false)
  mimic:kill()
  t:expect(mimic:is("impersonating"), false)
end)
