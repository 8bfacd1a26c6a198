local grounds = osr.import("grounds")
local step, crossing = grounds.step, grounds.crossing

---@param t Test
---@param who Creature
---@param spell string
local function cast_east(t, who, spell) return t:send("cast_spell", { source = who, spell = spell, target = game.cell:step("east") }) end

osr.test("growth_of_plants: makes vegetation impassable, and refuses bare ground", function(t)
  local mage = grounds.enter(t, crossing({ tags = "vegetation" }, 2), { spells = "growth_of_plants" })
  t:expect(t:send("cast_spell", { source = mage, spell = "growth_of_plants", target = game.cell }), { reason = "Nothing grows there." })
  cast_east(t, mage, "growth_of_plants")
  t:expect(step(t), { reason = "The thicket is too dense." })
  game:move("1")
  t:expect(step(t, "west"), { reason = "The thicket is too dense." })
end)

osr.test("lower_water: lets the armoured wade 100 cells for 10 turns", function(t)
  local mage = grounds.enter(t, crossing("deep_water", 101), { spells = "lower_water" }, { equipped = "plate_mail" })
  cast_east(t, mage, "lower_water")
  step(t)
  t:expect({ game:at("water"), game:at("deep_water"), game.effects[1].remaining }, { true, false, 599 })
  game:move("1")
  t:expect(step(t, "west"), { accepted = false })
  t:expect(game.cell:step("west"):step("west"):is("deep_water"), false)
end)

osr.test("part_water: dries 12 cells, which flood when it is dismissed", function(t)
  local mage = grounds.enter(t, crossing("very_deep_water", 13), { spells = "part_water" })
  cast_east(t, mage, "part_water")
  for _ = 1, 12 do step(t) end
  t:expect({ mage.movement, game.cell:step("east"):is("water") }, { 120, true })
  t:send("take_action", { source = mage, action = "part_water.dismiss" })
  t:expect({ mage.movement, game:at("deep_water") }, { 60, true })
end)

osr.test("transmute_rock_to_mud/cast, transmute_rock_to_mud/reverse/cast: cuts movement to a tenth for 3d6 days, and hardens again", function(t)
  local mage = grounds.enter(t, crossing { tags = "slope" }, { spells = "transmute_rock_to_mud" })
  t:dice { transmute_rock_to_mud = 5 }
  cast_east(t, mage, "transmute_rock_to_mud")
  t:expect({ mage.movement, game.effects[1].remaining }, { 12, 5 * 8640 - 1 })
  mage:cast("transmute_rock_to_mud", { reversed = true, targets = game.cell })
  t:expect(mage.movement, 120)
end)

osr.test("transmute_rock_to_mud/cast: mires a foe, and not the party", function(t)
  local mage = grounds.enter(t, crossing("mud"), { spells = "transmute_rock_to_mud" })
  local ogre = t:monster("ogre", { distance = 60 })
  t:round { source = mage, spell = "transmute_rock_to_mud", target = ogre }
  t:expect({ ogre.position, mage.movement }, { 57, 120 })
end)

osr.test("move_earth: fills and digs six cells a turn, and never stone", function(t)
  local mage = grounds.enter(t, crossing { tags = "earth" }, { spells = "move_earth" })
  local soil = assert(game.cell:step("east"))
  local function work(what, cell) return t:send("take_action", { source = mage, action = "move_earth." .. what, targets = { cell or soil } }) end
  t:send("cast_spell", { source = mage, spell = "move_earth" })
  t:expect(work("dig", soil:step("east")), { reason = "That is not earth." })
  for _ = 1, 3 do
    work("dig")
    work("fill")
  end
  t:expect(step(t), { code = "exploration.move.blocked" })
  t:expect(work("dig"), { reason = "No more can be moved this turn." })
  game:pass_time("60 rounds")
  work("dig")
  step(t)
  t:expect(game.cell, soil)
end)

osr.test("massmorph: wanderers pass the party by, until it moves", function(t)
  local mage, ann = grounds.enter(t, crossing { tags = "vegetation" }, { spells = "massmorph" }, {})
  local function disguise() return t:send("cast_spell", { source = mage, spell = "massmorph", targets = { mage, ann } }) end
  t:expect(disguise(), { accepted = false })
  step(t)
  disguise()
  game:encounter { monster = "orc" }
  t:expect(game.mode, "exploring")
  step(t)
  game:encounter { monster = "orc" }
  t:expect(game.met, "wandering")
end)

osr.test("floating_disc: carries 5,000 coins for 6 turns, and then spills them", function(t)
  local mage = grounds.enter(t, crossing("water"), { spells = "floating_disc", gp = 100 })
  t:send("cast_spell", { source = mage, spell = "floating_disc" })
  mage:gain { sp = 5200 }
  t:expect(mage, { load = 300, movement = 120 })
  game:pass_time("6 turns")
  t:expect({ mage.coins, game.cell.treasure[1].coins.sp }, { 300, 5000 })
end)
