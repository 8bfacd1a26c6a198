local observe = osr.import("observe")

osr.test("stench: one who fails a poison save is at -2 until the melee ends", function(t)
  local ann, bo = t:character { hp = 100 }, t:character { hp = 100 }
  local troglodyte = t:monster("troglodyte", { hp = 50 })
  t:dice { save = { 1, 20 } }
  t:round()
  t:expect({ observe.modifier(t, ann, troglodyte), observe.modifier(t, bo, troglodyte) }, { -2, 0 })
  troglodyte:kill()
  t:expect(observe.modifier(t, ann, t:monster("mule")), 0)
end)

osr.test("stench: the next troglodytes call for a new save", function(t)
  t:character { hp = 100 }
  for _ = 1, 2 do
    local troglodyte = t:monster("troglodyte")
    t:round()
    troglodyte:kill()
  end
  t:expect_event("saving_throw_rolled", {}, 2)
end)
