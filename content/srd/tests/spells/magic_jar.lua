local casting = osr.import("casting")

osr.test("magic_jar: with the jar broken the caster is trapped in the host, and dies with it", function(t)
  local mab = t:character { class = "magic_user", level = 10, spells = "magic_jar", carried = "lantern" }
  t:character()
  t:send("cast_spell", { source = mab, spell = "magic_jar", args = { jar = "lantern" } })
  local host = t:monster("ogre", { distance = 100 })
  t:dice { save = 1 }
  t:round { source = mab, action = "possess", target = host }
  assert(mab:has("lantern")):destroy()
  t:expect({ mab.alive, host.side }, { true, "party" })
  for _, way_out in ipairs { "leave_host", "return_to_body" } do
    t:expect(t:send("take_action", { source = mab, action = way_out }), { reason = "The jar is gone." })
  end
  host:kill()
  t:expect(mab.alive, false)
end)

osr.test("magic_jar: seizes a body, tries again only after a turn, and goes back when that dies", function(t)
  local mab = casting.mage(t, { "magic_jar", "shield" })
  t:character { hp = 90 }
  t:send("cast_spell", { source = mab, spell = "magic_jar" })
  t:expect(t:send("cast_spell", { source = mab, spell = "shield" }), { accepted = false })
  local first, second = t:monster("zombie", { distance = 100 }), t:monster("zombie", { distance = 100 })
  t:dice { save = { 20, 1 } }
  t:round { source = mab, action = "possess", target = first }
  t:expect(t:round { source = mab, action = "possess", target = first }, { reason = "That one cannot be tried again for a turn." })
  t:round { source = mab, action = "possess", target = second }
  t:expect({ second.side, second:is("under_orders"), second:can("casting") }, { "party", true, false })
  mab:cast("dispel_evil", { mode = "banish", targets = { second } })
  t:expect(second, { side = "monsters" })
  t:dice { save = 1 }
  t:round { source = mab, action = "possess", target = second }
  second:kill()
  t:round { source = mab, action = "return_to_body" }
  t:expect(mab:can("casting"), true)
end)

osr.test("magic_jar: the caster is stranded if the body dies, and dies if the jar breaks", function(t)
  local mab = t:character { class = "magic_user", level = 10, spells = "magic_jar", carried = "lantern" }
  t:character()
  t:send("cast_spell", { source = mab, spell = "magic_jar", args = { jar = "lantern" } })
  mab:damage(50)
  t:expect(t:send("take_action", { source = mab, action = "return_to_body" }), { reason = "The body is dead." })
  assert(mab:has("lantern")):destroy()
  t:expect(mab, { alive = false })
end)
