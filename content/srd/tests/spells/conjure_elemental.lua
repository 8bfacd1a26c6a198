local grounds = osr.import("grounds")
local maps = osr.import("maps")
local observe = osr.import("observe")
local scenes = osr.import("scenes")

osr.test("conjure_elemental: needs its element, comes once a day, and can be dismissed", function(t)
  local mab = scenes.explorer(t, { spells = { "conjure_elemental", "conjure_elemental" } })
  t:expect(t:send("cast_spell", { source = mab, spell = "conjure_elemental", args = { element = "water" } }), { reason = "There is too little water here." })
  t:send("cast_spell", { source = mab, spell = "conjure_elemental", args = { element = "earth" } })
  t:send("move_party", { direction = "east" })
  t:expect(observe.allies("earth_elemental_greater"), { { hd = 16 } })
  t:expect(mab, { movement = 60 })
  t:send("take_action", { source = mab, action = "dismiss" })
  t:expect({ game.mode, #observe.allies("monster") }, { "exploring", 0 })
  t:expect(t:send("cast_spell", { source = mab, spell = "conjure_elemental", args = { element = "earth" } }), { reason = "That plane answers only once a day." })
end)

osr.test("conjure_elemental: turns on a caster whose attention slips", function(t)
  local mab = scenes.explorer(t, { spells = { "conjure_elemental", "shield" } })
  local ogre = t:monster("ogre", { hp = 200, distance = 400 })
  t:round { source = mab, spell = "conjure_elemental", args = { element = "earth" } }
  local elemental = observe.allies("monster")[1]
  t:round { source = mab, action = "move", target = ogre, move = "close" }
  t:expect(elemental, { side = "party" })
  t:round { source = mab, spell = "shield" }
  t:expect(elemental, { side = "monsters" })
  t:round()
  t:expect_event("attack_rolled", { attacker_id = elemental, defender_id = mab })
end)

osr.test("conjure_elemental: breaks free when the caster is hurt outside battle", function(t)
  local mab = scenes.explorer(t, { spells = "conjure_elemental" })
  mab:damage(1)
  t:send("cast_spell", { source = mab, spell = "conjure_elemental", args = { element = "earth" } })
  local elemental = observe.allies("monster")[1]
  t:expect(elemental, { side = "party" })
  mab:damage(1)
  t:expect(elemental, { side = "monsters" })
end)

osr.test("conjure_elemental: one that is slain does not break free", function(t)
  local mab = grounds.enter(t, maps.open_road, { spells = "conjure_elemental" })
  t:send("cast_spell", { source = mab, spell = "conjure_elemental" })
  game:find { only = "elemental" }[1]:kill()
  t:expect({ game.mode, mab.movement }, { "exploring", 120 })
  t:expect_event("narrated", {}, 0)
end)
