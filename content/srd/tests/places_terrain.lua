local grounds = osr.import("grounds")
local step, crossing = grounds.step, grounds.crossing

osr.test("fly: crosses a chasm at 360', and ferries the rest in a turn", function(t)
  local mage, ann = grounds.enter(t, crossing("chasm", 2), { spells = "fly" }, {})
  t:expect(step(t), { reason = "There is no floor there." })
  t:send("cast_spell", { source = mage, spell = "fly", target = mage })
  t:expect(mage.movement, 360)
  local turns = (mage:effect("aloft").remaining + 1) / 60
  t:expect(turns >= 11 and turns <= 16, true)
  for _ = 1, 3 do step(t) end
  t:expect(game, { area = "1", round = 60 })
  t:expect(ann:is("aloft"), false)
end)

osr.test("a flyer whose spell ends over a chasm falls, and climbs back", function(t)
  local mage = grounds.enter(t, crossing("chasm", 2))
  mage:attach { extends = "aloft", duration = "1 round" }
  step(t)
  t:dice { damage = 11 }
  game:pass_time("1 turn")
  t:expect(mage.hp, 49)
  t:expect(game.cell.x, 0)
end)

osr.test("fly: sets off no floor trap", function(t)
  local level = crossing("water")
  level.areas = { ["1"] = { trap = { fall = 10 } } }
  local mage = grounds.enter(t, level, { spells = "fly" })
  t:send("cast_spell", { source = mage, spell = "fly", target = mage })
  step(t)
  step(t)
  t:expect_event("detection_rolled", { kind = "trap_spring" }, 0)
  mage:cure("aloft")
  step(t, "west")
  step(t)
  t:expect_event("detection_rolled", { kind = "trap_spring" }, 1)
end)

osr.test("fly: is out of reach under a high ceiling, until it strikes", function(t)
  local mage = grounds.enter(t, crossing { tags = "high_ceiling" }, { spells = "fly" })
  step(t)
  t:send("cast_spell", { source = mage, spell = "fly", target = mage })
  local ogre = t:monster("ogre", { hp = 30 })
  t:round()
  t:expect_event("attack_rolled", { attacker_id = ogre }, 0)
  t:round { source = mage, target = ogre }
  t:expect_event("attack_rolled", { attacker_id = ogre }, 1)
end)

osr.test("water_breathing: saves an armoured swimmer from drowning, at no better speed", function(t)
  local mage, ann, bo = grounds.enter(t, crossing("deep_water"), { spells = "water_breathing" }, { equipped = "plate_mail" }, { equipped = "leather" })
  t:expect(step(t), { accepted = false })
  t:send("cast_spell", { source = mage, spell = "water_breathing", target = ann })
  local rate = ann.movement
  t:dice { deep_water = 10 }
  step(t)
  t:expect({ mage.alive, ann.alive, bo.alive, ann.movement }, { true, true, false, rate / 2 })
  t:expect(ann:effect("breathes_water").remaining, 8639)
end)

osr.test("a cliff needs a rope, and a slip is a fall", function(t)
  local mage = grounds.enter(t, crossing { abilities = { cliff = { height = 40 } } })
  t:expect(step(t), { accepted = false })
  mage:receive("rope")
  t:dice { skill = 20, damage = 7 }
  step(t)
  t:expect(mage.hp, 53)
end)

osr.test("web: holds a foe for 2d4 turns, a giant for 2 rounds, and burns", function(t)
  local mage = grounds.enter(t, crossing("water"), { spells = "web" })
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
  local mage = grounds.enter(t, crossing("water"), { spells = "web" })
  local rat = t:monster("normal_rat", { count = 100 })
  t:round { source = mage, spell = "web", target = rat }
  t:expect(#mage:find { side = "foes", only = "entangled" }, 100)
end)

osr.test("web: catches a party that walks into it, for 48 turns", function(t)
  local mage = grounds.enter(t, crossing("water"), { spells = "web" })
  t:send("cast_spell", { source = mage, spell = "web", target = game.cell:step("east") })
  step(t)
  t:expect(step(t), { code = "exploration.move.cannot_move" })
  t:expect(game.cell:effect("web").remaining, 48 * 60 - 1)
  game:pass_time("8 turns")
  step(t)
  t:expect(game.area, "1")
end)

osr.test("web: stops a charge, and a pursuit", function(t)
  local mage = grounds.enter(t, crossing("water"), { spells = "web" })
  local wolf = t:monster("normal_wolf", { distance = 40 })
  t:round { source = mage, spell = "web", target = game.cell }
  t:expect({ wolf.position, wolf:is("entangled") }, { 14, true })
  t:monster("dire_wolf", { distance = 200 })
  t:round { source = mage, action = "move", move = "retreat" }
  t:expect(game.mode, "exploring")
end)
