local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("insect_plague: needs open sky, routs the weak where it is steered, and blocks sight", function(t)
  local priest = grounds.enter(t, maps.open_road, { class = "cleric", spells = "insect_plague" })
  t:expect(t:send("cast_spell", { source = priest, spell = "insect_plague", target = game.cell }), { reason = "It needs open sky." })
  grounds.step(t)
  local ogre, orc = t:monster("ogre", { distance = 40 }), t:monster("orc", { distance = 110 })
  ogre:attach("paralysed")
  orc:attach("paralysed")
  t:round { source = priest, spell = "insect_plague", target = ogre }
  t:expect(priest:sees(ogre), false)
  t:expect_event("creature_vanished", {}, 0)
  t:round { source = priest, action = "insect_plague.steer", args = { way = "away" } }
  t:expect_event("creature_vanished", { target_id = orc })
  t:round { source = priest, action = "move", move = "fighting_withdrawal" }
  t:expect(game.effects, {})
end)

osr.test("insect_plague: is refused to a caster who is not under the sky", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "cleric", spells = "insect_plague" })
  t:expect(t:send("cast_spell", { source = mab, spell = "insect_plague", target = game.cell:step("east") }), { reason = "It needs open sky." })
end)
