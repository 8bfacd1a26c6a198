local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")
local orders = osr.import("orders")

---Walks east from the entrance until the light changes, and returns the feet that it did not.
---@param t Test
---@return integer
local function extent(t)
  local lit, feet = game.lit, -10
  while game.lit == lit do
    grounds.step(t)
    feet = feet + 10
  end
  while game.cell.x > 0 do grounds.step(t, "west") end
  return feet
end

for spell, class in pairs {
  light_c = "cleric", light_mu = "magic_user", continual_light_c = "cleric", continual_light_mu = "magic_user",
} do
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

osr.test("light_mu/illuminate: an item shines 15' from where it is dropped", function(t)
  local mage = grounds.enter(t, maps.bare_hall, { spells = "light_mu", carried = "crowbar" })
  t:send("cast_spell", { source = mage, spell = "light_mu", mode = "object", args = { item = "crowbar" } })
  t:send("drop_items", { source = mage, item = "crowbar" })
  grounds.step(t)
  t:expect(game.lit, true)
  grounds.step(t)
  t:expect(game.lit, false)
end)

for _, case in ipairs {
  { id = "light_c", class = "cleric", rounds = 720, light = 10, dark = 10, daylight = false },
  { id = "light_mu", class = "magic_user", rounds = 960, light = 10, dark = 10, daylight = false },
  { id = "continual_light_c", class = "cleric", light = 20, dark = 30, daylight = true },
  { id = "continual_light_mu", class = "magic_user", light = 20, dark = 30, daylight = false },
} do
  local id, left = case.id, case.rounds and case.rounds - 1 or false

  osr.test(id .. "/illuminate, " .. id .. "/reverse/cancel: lights the cells around, until it is cancelled", function(t)
    local caster = grounds.enter(t, maps.long_corridor, { class = case.class })
    orders.cast(t, caster, id, "illuminate", game.cell)
    t:expect(game, { lit = true, daylight = case.daylight, effects = { { remaining = left } } })
    t:expect(extent(t), case.light)
    if case.class == "magic_user" then caster:cast(id, { mode = "cancel", targets = game.cell, reversed = true }) else orders.cast(t, caster, id, "cancel", game.cell, true) end
    t:expect(game, { lit = false, effects = {} })
  end)

  osr.test(id .. "/reverse/darken, " .. id .. "/cancel: smothers the light around, until it is cancelled", function(t)
    local caster = grounds.enter(t, maps.long_corridor, { class = case.class })
    caster:attach { light = 30, improve = { infravision = 60 } }
    caster:cast(id, { mode = "darken", targets = game.cell, reversed = true })
    t:expect(game, { lit = false, effects = { { remaining = case.rounds or false } } })
    t:expect(extent(t), case.dark)
    t:expect(t:offers("search"), case.rounds ~= nil)
    orders.cast(t, caster, id, "cancel", game.cell)
    t:expect(game, { lit = true, effects = {} })
  end)

  osr.test(id .. "/blind, " .. id .. "/reverse/blind: one who fails to save cannot attack", function(t)
    local caster = grounds.enter(t, maps.long_corridor, { class = case.class, spells = id })
    local orc, ogre = t:monster("orc"), t:monster("ogre")
    t:dice { save = { 1, 1 } }
    caster:cast(id, { mode = "blind", targets = ogre, reversed = true })
    t:round { source = caster, spell = id, spell_mode = "blind", target = orc }
    t:expect_event("attack_rolled", {}, 0)
    t:expect({ orc:effect("blind"), ogre:effect("blind") }, { { remaining = left }, { remaining = left } })
  end)
end

osr.test("light_c/cancel, light_c/reverse/cancel: one spell is ended, even on a thing that lies there", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "cleric", spells = "light_c", carried = "crowbar" })
  t:send("cast_spell", { source = mab, spell = "light_c", mode = "object", args = { item = "crowbar" } })
  game.cell:drop(mab:has("crowbar"))
  mab:cast("light_c", { mode = "cancel", reversed = true, targets = game.cell })
  t:expect(game.lit, false)
  for _ = 1, 2 do mab:cast("light_c", { mode = "darken", reversed = true, targets = game.cell }) end
  mab:cast("light_c", { mode = "cancel", targets = game.cell })
  t:expect(#game.effects, 1)
end)

for _, light in ipairs { "light_c", "light_mu", "continual_light_c", "continual_light_mu" } do
  osr.test(light .. ": lights the hall, is cancelled by its reverse, and blinds", function(t)
    local mab = casting.caster(t)
    t:enter()
    mab:cast(light, { mode = "illuminate", targets = { mab } })
    t:expect(game.lit, true)
    mab:cast(light, { mode = "cancel", reversed = true, targets = { mab } })
    t:expect(game.lit, false)
    t:dice { save = 1 }
    mab:cast(light, { mode = "blind", targets = { mab } })
    t:expect(mab:is("blind"), true)
  end)
end
