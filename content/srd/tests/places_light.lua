local grounds = osr.import("grounds")
local step = grounds.step

local hall = grounds.crossing({ tags = "earth" }, 6)

---@param t Test
---@param who Creature
---@param spell string
---@param mode string
---@param target any
---@param reversed? boolean
local function cast(t, who, spell, mode, target, reversed)
  who:gain { spell = spell }
  t:send("cast_spell", { source = who, spell = spell, mode = mode, target = target, reversed = reversed })
end

---Walks east from the entrance until the light changes, and returns the feet that it did not.
---@param t Test
---@return integer
local function extent(t)
  local lit, feet = game.lit, -10
  while game.lit == lit do
    step(t)
    feet = feet + 10
  end
  while game.cell.x > 0 do step(t, "west") end
  return feet
end

for _, case in ipairs {
  { id = "light_c", class = "cleric", rounds = 720, light = 10, dark = 10, daylight = false },
  { id = "light_mu", class = "magic_user", rounds = 960, light = 10, dark = 10, daylight = false },
  { id = "continual_light_c", class = "cleric", light = 20, dark = 30, daylight = true },
  { id = "continual_light_mu", class = "magic_user", light = 20, dark = 30, daylight = false },
} do
  local id, left = case.id, case.rounds and case.rounds - 1 or false

  osr.test(id .. "/illuminate, " .. id .. "/reverse/cancel: lights the cells around, until it is cancelled", function(t)
    local caster = grounds.enter(t, hall, { class = case.class })
    cast(t, caster, id, "illuminate", game.cell)
    t:expect(game, { lit = true, daylight = case.daylight, effects = { { remaining = left } } })
    t:expect(extent(t), case.light)
    if case.class == "magic_user" then caster:cast(id, { mode = "cancel", targets = game.cell, reversed = true }) else cast(t, caster, id, "cancel", game.cell, true) end
    t:expect(game, { lit = false, effects = {} })
  end)

  osr.test(id .. "/reverse/darken, " .. id .. "/cancel: smothers the light around, until it is cancelled", function(t)
    local caster = grounds.enter(t, hall, { class = case.class })
    caster:attach { light = 30, improve = { infravision = 60 } }
    caster:cast(id, { mode = "darken", targets = game.cell, reversed = true })
    t:expect(game, { lit = false, effects = { { remaining = case.rounds or false } } })
    t:expect(extent(t), case.dark)
    t:expect(t:offers("search"), case.rounds ~= nil)
    cast(t, caster, id, "cancel", game.cell)
    t:expect(game, { lit = true, effects = {} })
  end)

  osr.test(id .. "/blind, " .. id .. "/reverse/blind: one who fails to save cannot attack", function(t)
    local caster = grounds.enter(t, hall, { class = case.class, spells = id })
    local orc, ogre = t:monster("orc"), t:monster("ogre")
    t:dice { save = { 1, 1 } }
    caster:cast(id, { mode = "blind", targets = ogre, reversed = true })
    t:round { source = caster, spell = id, spell_mode = "blind", target = orc }
    t:expect_event("attack_rolled", {}, 0)
    t:expect({ orc:effect("blind"), ogre:effect("blind") }, { { remaining = left }, { remaining = left } })
  end)
end

osr.test("infravision: lets a human search in the dark for a day", function(t)
  local mage = grounds.enter(t, hall)
  t:expect(t:offers("search"), false)
  cast(t, mage, "infravision", "grant", mage)
  t:expect({ t:offers("search"), mage.infravision, mage:effect("infravision").remaining }, { true, 60, 8639 })
end)
