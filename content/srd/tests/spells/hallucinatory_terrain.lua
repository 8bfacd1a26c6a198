local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("hallucinatory_terrain: it turns back beasts that come later", function(t)
  local mage = grounds.enter(t, maps.bare_hall, { spells = "hallucinatory_terrain" })
  t:send("cast_spell", { source = mage, spell = "hallucinatory_terrain", target = maps.east(20), args = { cells = 1 } })
  local wolf = t:monster("normal_wolf", { distance = 40 })
  for _ = 1, 3 do t:round() end
  t:expect(wolf.in_melee, false)
  t:expect_event("attack_rolled", {}, 0)
end)

osr.test("hallucinatory_terrain: turns a beast back, and melts when the party steps in", function(t)
  local mage = grounds.enter(t, maps.open_road, { spells = "hallucinatory_terrain" })
  t:monster("dire_wolf", { distance = 200 })
  t:send("evade")
  t:send("cast_spell", { source = mage, spell = "hallucinatory_terrain", target = game.cell:step("east"), args = { cells = 1 } })
  t:expect({ game.mode, #game.effects }, { "exploring", 1 })
  grounds.step(t)
  t:expect({ #game.effects, #game.cell:step("west").effects }, { 0, 0 })
end)

osr.test("hallucinatory_terrain: a giant is not turned back, and ends it", function(t)
  local mab = grounds.enter(t, maps.open_road, { hp = 200, spells = "hallucinatory_terrain" })
  local giant = t:monster("hill_giant", { distance = 30 })
  t:round { source = mab, spell = "hallucinatory_terrain", target = game.cell:step("east") }
  t:expect({ giant.in_melee, #game.effects }, { true, 0 })
end)
