local fauna, grounds = osr.import("fauna"), osr.import("grounds")

for spell, class in pairs { light_c = "cleric", light_mu = "magic_user", continual_light_c = "cleric", continual_light_mu = "magic_user" } do
  osr.test(spell .. "/illuminate, " .. spell .. "/reverse/cancel: light goes where its item goes, until it is cancelled", function(t)
    local mab, ann = grounds.enter(t, grounds.crossing {}, { class = class, spells = spell, carried = "crowbar" }, {})
    t:send("cast_spell", { source = mab, spell = spell, mode = "object", args = { item = "crowbar" } })
    local glow = assert(mab:has("crowbar")).effects[1]
    t:expect(glow.remaining or 0, ({ light_c = 719, light_mu = 959 })[spell] or 0)
    ann:receive(mab:has("crowbar"))
    mab:kill()
    t:expect({ game.lit, game.daylight }, { true, spell == "continual_light_c" })
    ann:cast(spell, { reversed = true, mode = "cancel", targets = { ann } })
    t:expect(game.lit, false)
  end)
end

for _, item in ipairs { "", "crowbar" } do
  osr.test("bless/ritual: a gate reads a blessed " .. (item == "" and "cell" or item), function(t)
    local level = { map = "+---+---+\n| @ D . |\n+---+---+", doors = { D = { requires = { effect = "blessed" } } } }
    local mab = grounds.enter(t, level, { class = "cleric", spells = "bless", carried = "crowbar" })
    t:expect(t:send("open_door", { direction = "east" }), { accepted = false })
    t:send("cast_spell", { source = mab, spell = "bless", mode = "ritual", target = game.cell, args = item ~= "" and { item = item } or nil })
    t:send("open_door", { direction = "east" })
    t:expect(game.cell:edge("east").open, true)
  end)
end

osr.test("raise_dead/restore_life: the weakness ends with 14 days of rest, and not with time alone", function(t)
  local mab, ann = t:character { class = "cleric", level = 9, gp = 500 }, t:character { gp = 500 }
  ann:kill()
  mab:cast("raise_dead", { mode = "restore_life", targets = { ann } })
  game:pass_time("15 days")
  t:send("rest", { kind = "night" })
  for _ = 1, 13 do t:send("rest", { kind = "day" }) end
  t:expect(ann:is("weakened"), true)
  t:send("rest", { kind = "day" })
  t:expect(ann:is("weakened"), false)
end)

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

osr.test("growth_of_plants: its caster can undo it", function(t)
  local mab = grounds.enter(t, grounds.crossing { tags = "vegetation" }, { spells = "growth_of_plants" })
  t:send("cast_spell", { source = mab, spell = "growth_of_plants", target = game.cell:step("east") })
  t:expect(grounds.step(t), { accepted = false })
  t:send("take_action", { source = mab, action = "dismiss" })
  t:expect(grounds.step(t), { accepted = true })
end)

osr.test("move_earth: its caster can clear what was filled, after the spell has ended", function(t)
  local mab = grounds.enter(t, grounds.crossing { tags = "earth" }, { spells = "move_earth" })
  t:send("cast_spell", { source = mab, spell = "move_earth" })
  t:send("take_action", { source = mab, action = "move_earth.fill", target = game.cell:step("east") })
  game:pass_time("7 turns")
  t:expect(grounds.step(t), { accepted = false })
  t:send("take_action", { source = mab, action = "dismiss" })
  grounds.step(t)
  t:expect(grounds.step(t), { accepted = true })
end)

osr.test("invisibility, detect_invisible: an invisible object is sensed", function(t)
  local mab = grounds.enter(t, grounds.crossing {}, { spells = { "invisibility", "detect_invisible" }, carried = "crowbar" })
  mab:attach { light = 30 }
  t:send("cast_spell", { source = mab, spell = "detect_invisible" })
  t:expect(t:shows("is invisible"), false)
  t:send("cast_spell", { source = mab, spell = "invisibility", mode = "object", args = { item = "crowbar" } })
  t:expect(t:shows("is invisible"), true)
end)

for lasts, mode in pairs { permanent = "game_over", ["9 turns"] = "exploring" } do
  osr.test("a party that is all paralysed (" .. lasts .. ") is left " .. mode, function(t)
    t:adventure { levels = { ["1"] = {
      map = "+---+---+\n| @   1 |\n+---+---+",
      wandering = { chance = 0 },
      areas = { ["1"] = { on = { enter = { to = "party", effect = { condition = "paralysed", duration = lasts } } } } },
    } } }
    t:character()
    t:character()
    t:enter()
    grounds.step(t)
    t:expect({ game.party[2].able, game.mode }, { false, mode })
  end)
end

osr.test("skittish: two passes do not settle bats", function(t)
  t:character { hp = 60 }
  t:monster("normal_bat", { count = 3 })
  t:dice { morale = { 2, 2, 12 } }
  for _ = 1, 3 do t:round() end
  t:expect_event("monster_fled", {}, 1)
end)

osr.test("glowing_glands: each gland has its own days", function(t)
  local ann = fauna.hall(t)
  t:dice { glowing_glands = { 1, 3, 6 } }
  local beetle = t:monster("fire_beetle")
  t:send("engage_battle")
  beetle:kill()
  t:send("take_treasure", { feature_id = "pile" })
  local days = {}
  for _, gland in ipairs(ann.items) do table.insert(days, gland.effects[1] and math.ceil(gland.effects[1].remaining / 8640)) end
  t:expect(days, { 1, 3, 6 })
end)

osr.test("swoop: a hawk that keeps its hold for a round takes its victim to its eyrie", function(t)
  local sky = { tags = "open_sky" }
  local pip = grounds.enter(t, { map = "+---+---+---+\n| @   1   2 |\n+---+---+---+", areas = { ["1"] = sky, ["2"] = sky } },
    { class = "halfling", level = 1 }, { hp = 60 })
  grounds.step(t)
  local hawk = t:monster("giant_hawk")
  game.party[2]:attach("invisible")
  t:dice { attack = { 18, 1 } }
  t:round()
  t:expect(pip, { holder = hawk, away = false })
  t:round()
  t:expect({ pip.away, hawk.away, game.mode }, { true, true, "exploring" })
  t:dice { surprise = { 6, 6 } }
  grounds.step(t)
  t:expect({ pip.away, fauna.foes()[1] }, { false, hawk })
end)

for _, hushed in ipairs { false, true } do
  for monster, sound in pairs { harpy = "hears the song", shrieker = "piercing shriek" } do
    osr.test("silence_15_radius/area: a " .. monster .. (hushed and " is not heard in it" or " is heard without it"), function(t)
      local mab = fauna.hall(t, nil, { class = "cleric", level = 9, hp = 90 })
      if hushed then mab:cast("silence_15_radius", { mode = "area", targets = game.cell }) end
      t:monster(monster)
      t:round()
      local heard = false
      for _, told in ipairs(t:events("narrated")) do heard = heard or string.find(told.text, sound) ~= nil end
      t:expect(heard, not hushed)
    end)
  end
end
