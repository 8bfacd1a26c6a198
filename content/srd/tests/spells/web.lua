local grounds = osr.import("grounds")

osr.test("web: holds a foe for 2d4 turns, a giant for 2 rounds, and burns", function(t)
  local mage = grounds.enter(t, grounds.crossing("water"), { spells = "web" })
  mage:attach { tags = "flame", light = 30 }
  local ogre, orc, giant = t:monster("ogre", { hp = 30 }), t:monster("orc", { hp = 8 }), t:monster("hill_giant", { hp = 40 })
  t:round { source = mage, spell = "web", target = orc }
  t:expect({ mage:is("entangled"), giant:effect("web").remaining, ogre:effect("web").remaining }, { false, 1, 3 })
  t:expect(orc:effect("web").remaining > 100, true)
  giant:remove()
  ogre:remove()
  t:round { source = mage, action = "web.burn" }
  t:round()
  t:expect(orc:is("entangled"), false)
  t:expect_event("damage_dealt", { target_id = orc }, 1)
end)

osr.test("web: holds a whole horde", function(t)
  local mage = grounds.enter(t, grounds.crossing("water"), { spells = "web" })
  local rat = t:monster("normal_rat", { count = 100 })
  t:round { source = mage, spell = "web", target = rat }
  t:expect(#mage:find { side = "foes", only = "entangled" }, 100)
end)

osr.test("web: catches a party that walks into it, for 48 turns", function(t)
  local mage = grounds.enter(t, grounds.crossing("water"), { spells = "web" })
  t:send("cast_spell", { source = mage, spell = "web", target = game.cell:step("east") })
  grounds.step(t)
  t:expect(grounds.step(t), { code = "exploration.move.cannot_move" })
  t:expect(game.cell:effect("web").remaining, 48 * 60 - 1)
  game:pass_time("8 turns")
  grounds.step(t)
  t:expect(game.area, "1")
end)

osr.test("web: stops a charge, and a pursuit", function(t)
  local mage = grounds.enter(t, grounds.crossing("water"), { spells = "web" })
  local wolf = t:monster("normal_wolf", { distance = 40 })
  t:round { source = mage, spell = "web", target = game.cell }
  t:expect({ wolf.position, wolf:is("entangled") }, { 14, true })
  t:monster("dire_wolf", { distance = 200 })
  t:round { source = mage, action = "move", move = "retreat" }
  t:expect(game.mode, "exploring")
end)
