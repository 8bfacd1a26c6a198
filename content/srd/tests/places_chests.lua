local grounds = osr.import("grounds")

local thief = { class = "thief", carried = "thieves_tools" }

---A room of two cells around the entrance, with 100 gp in a cache.
---@param abilities? string
---@return table
local function vault(abilities)
  return { map = "+---+---+---+\n| @   1   1 |\n+---+---+---+\n", areas = { ["1"] = { abilities = abilities, treasure = { gp = 100 } } } }
end

---@param t Test
---@param taker? Creature
---@return Result
local function loot(t, taker) return t:send("take_treasure", { feature_id = "cache-1-1", recipient = taker }) end

osr.test("knock: opens a locked chest, from anywhere in its room", function(t)
  local mage = grounds.enter(t, vault("locked_chest"), { spells = { "knock", "knock" } })
  t:expect(t:send("cast_spell", { source = mage, spell = "knock", mode = "chest", target = game.cell }), { reason = "There is no chest there." })
  grounds.step(t)
  t:expect(loot(t), { reason = "It is locked." })
  t:send("cast_spell", { source = mage, spell = "knock", mode = "chest", target = game.cell })
  grounds.step(t)
  loot(t)
  t:expect(mage.gp, 100)
end)

osr.test("locked_chest: a thief tries once a level, and anyone can break it", function(t)
  local mage, bo = grounds.enter(t, vault("locked_chest"), {}, thief)
  grounds.step(t)
  t:expect(t:send("take_action", { source = mage, action = "pick_chest" }), { accepted = false })
  t:dice { skill = { 100, 6, 1 } }
  t:send("take_action", { source = bo, action = "pick_chest" })
  grounds.step(t)
  t:expect(t:send("take_action", { source = bo, action = "pick_chest" }), { reason = "This lock is beyond them until the next level." })
  t:send("take_action", { source = mage, action = "break_chest" })
  t:expect(loot(t), { reason = "It is locked." })
  t:send("take_action", { source = mage, action = "break_chest" })
  loot(t, mage)
  t:expect(mage.gp, 100)
end)

osr.test("locked_chest: a picked lock stays open, and the floor was never locked", function(t)
  local _, bo = grounds.enter(t, vault("locked_chest"), {}, thief)
  grounds.step(t)
  game.cell:drop("rope")
  t:send("take_treasure", { feature_id = "pile" })
  t:dice { skill = 1 }
  t:send("take_action", { source = bo, action = "pick_chest" })
  loot(t, bo)
  t:expect(bo.gp, 100)
end)

for _, undoing in ipairs { "knock", "dispel_magic", "its caster" } do
  osr.test("wizard_lock: a chest opens only for " .. undoing, function(t)
    local mage, bo = grounds.enter(t, vault(), { spells = { "wizard_lock", "knock", "dispel_magic" } }, thief)
    grounds.step(t)
    t:send("cast_spell", { source = mage, spell = "wizard_lock", mode = "chest", target = game.cell })
    local first = game.cell
    grounds.step(t)
    t:expect(loot(t, bo), { reason = "The lid will not move." })
    if undoing ~= "its caster" then
      t:send("cast_spell", { source = mage, spell = undoing, mode = undoing == "knock" and "chest" or nil, target = first })
    end
    local taker = undoing == "its caster" and mage or bo
    loot(t, taker)
    t:expect(taker.gp, 100)
  end)
end

osr.test("neutralize_poison/items: draws a poison that only wounds from a chest's trap", function(t)
  local level = vault()
  level.areas["1"].treasure.trap = { damage = { dice = "1d6", type = "poison" } }
  local cleric = grounds.enter(t, level, { class = "cleric", spells = "neutralize_poison" })
  grounds.step(t)
  t:expect(#game.cell.traps, 1)
  t:send("cast_spell", { source = cleric, spell = "neutralize_poison", mode = "items" })
  t:expect(#game.cell.traps, 0)
end)

osr.test("wizard_lock: with nobody named, the caster opens the chest", function(t)
  local mage, bo = grounds.enter(t, vault(), { spells = "wizard_lock" }, thief)
  grounds.step(t)
  t:send("cast_spell", { source = mage, spell = "wizard_lock", mode = "chest", target = game.cell })
  t:send("take_treasure", { feature_id = "cache-1-1" })
  t:expect(mage.gp + bo.gp, 100)
end)

osr.test("wizard_lock: a chest locks again a turn after a knock", function(t)
  local mage, bo = grounds.enter(t, vault(), { spells = { "wizard_lock", "knock" } }, thief)
  grounds.step(t)
  for _, spell in ipairs { "wizard_lock", "knock" } do t:send("cast_spell", { source = mage, spell = spell, mode = "chest", target = game.cell }) end
  game:pass_time("2 turns")
  t:expect(loot(t, bo), { reason = "The lid will not move." })
end)
