local casting = osr.import("casting")

osr.test("polymorph_self: lends a body, but not its mind, for 6 turns and 1 a level", function(t)
  local mab = casting.mage(t, { "polymorph_self", "shield" })
  local thac0 = mab.thac0
  t:expect(t:send("cast_spell", { source = mab, spell = "polymorph_self", args = { form = "storm_giant" } }), { reason = "That form has too many Hit Dice." })
  t:expect(t:send("cast_spell", { source = mab, spell = "polymorph_self", args = { form = "teapot" } }), { code = "rule.bad_argument" })
  t:send("cast_spell", { source = mab, spell = "polymorph_self", args = { form = "troll" } })
  t:expect(mab, { ac = 4, hp = 60, thac0 = thac0 })
  t:expect(mab:is("regeneration"), false)
  t:expect(t:send("cast_spell", { source = mab, spell = "shield" }), { accepted = false })
  game:pass_time("15 turns")
  t:round { source = mab, target = t:monster("zombie", { hp = 90 }) }
  t:expect_event("attack_rolled", { attacker_id = mab }, 3)
  game:pass_time("1 turn")
  t:expect(mab, { ac = 9 })
end)
