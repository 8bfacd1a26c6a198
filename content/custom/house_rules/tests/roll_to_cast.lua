---Casts shield, a 1st-level spell, with INT 13 for +1.
---@param t Test
---@param dice integer
---@return Creature
local function cast_shield(t, dice)
  t:rules { roll_to_cast = true }
  local mab = t:character { class = "magic_user", int = 13, wis = 3, spells = "shield" }
  t:dice { roll_to_cast = dice }
  t:send("cast_spell", { source = mab, spell = "shield" })
  return mab
end

osr.test("on 9 the spell works and stays memorized", function(t)
  t:expect(cast_shield(t, 9), { effects = { { id = "shield" } }, memorized = { "shield" } })
end)

for _, dice in ipairs { 5, 8 } do
  osr.test("on " .. dice .. " the spell works and is spent", function(t)
    t:expect(cast_shield(t, dice), { effects = { { id = "shield" } }, memorized = {}, hp = 10 })
  end)
end

osr.test("on 4 the spell is spent, does nothing and burns the caster", function(t)
  t:dice { damage = 3 }
  t:expect(cast_shield(t, 4), { effects = {}, memorized = {}, hp = 7 })
end)

osr.test("a cleric adds WIS, and the spell's level sets the penalty and the damage", function(t)
  t:rules { roll_to_cast = true }
  local tam = t:character { class = "cleric", level = 6, hp = 20, wis = 18, int = 3, spells = { "remove_curse_c", "remove_curse_c" } }
  t:dice { roll_to_cast = { 9, 4 } }
  t:send("cast_spell", { source = tam, spell = "remove_curse_c", target = tam })
  t:expect(#tam.memorized, 2)
  t:send("cast_spell", { source = tam, spell = "remove_curse_c", target = tam })
  t:expect(#t:events("damage_dealt")[1].rolls, 3)
end)

osr.test("a disrupted spell is not rolled for", function(t)
  t:rules { roll_to_cast = true }
  local mab = t:character { class = "magic_user", spells = "shield" }
  t:monster("goblin")
  t:dice { initiative = { 1, 6 }, attack = 19, damage = 1 }
  t:round { source = mab, spell = "shield" }
  t:expect_event("spell_disrupted")
  t:expect_event("dice_rolled", {}, 0)
end)

osr.test("a scroll is exempt", function(t)
  t:rules { roll_to_cast = true }
  local mab = t:character { class = "magic_user", carried = "spell_scroll_1" }
  local scroll = mab.items[1]
  scroll:inscribe("shield")
  mab:cast("read_magic")
  mab:attach { light = 30 }
  t:enter()
  t:send("use_item", { source = mab, item = scroll })
  t:expect_event("spell_cast", { spell_id = "shield" })
  t:expect_event("dice_rolled", {}, 0)
end)
