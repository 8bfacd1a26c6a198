local casting = osr.import("casting")

osr.test("geas/cast: binds on a failed save, is ruled on daily, and can backfire", function(t)
  local mage, ann = casting.caster(t), t:character()
  t:answer(false)
  t:dice { save = { 1, 1, 1 } }
  mage:cast("geas", { targets = { ann }, args = { task = "Fetch the cup" } })
  t:expect(ann:effect("geas"), { level = 10, state = { task = "Fetch the cup" } })
  t:answer("lapsed")
  game:pass_time("1 day")
  ann:save("death")
  t:expect_event("saving_throw_rolled", { modifier = -1 })
  t:answer(true)
  mage:cast("geas", { targets = { ann }, args = { task = "Drink the sea" } })
  t:expect(mage:is("geas"), true)
end)

for spell, fair in pairs { geas = false, quest = true } do
  osr.test(spell .. "/reverse/cast: ends it, but for 5% a level of a stronger caster", function(t)
    local mage, ann = casting.caster(t), t:character()
    t:answer(fair)
    t:dice { save = 1, [spell] = { 10, 11 } }
    mage:cast(spell, { level = 12, targets = { ann }, args = { task = "Go" } })
    mage:cast(spell, { reversed = true, targets = { ann } })
    t:expect(ann:is(spell), true)
    mage:cast(spell, { reversed = true, targets = { ann } })
    t:expect(ann:is(spell), false)
  end)
end
