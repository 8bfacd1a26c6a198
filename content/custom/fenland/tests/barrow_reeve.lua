osr.test("a barrow reeve needs WIS 9, and rolls a d6 for hit points", function(t)
  t:rules { max_hp_at_first_level = true }
  t:expect(t:create { class = "barrow_reeve", wis = 8 }, { code = "creation.class.requirements_not_met" })
  t:expect(t:create { class = "barrow_reeve", wis = 9 }.character, { max_hp = 6 })
end)

osr.test("WIS is the prime requisite", function(t)
  local reeve = t:character { class = "barrow_reeve", wis = 16 }
  reeve:gain { xp = 100 }
  t:expect(reeve, { xp = 110 })
end)

osr.test("XP, THAC0 and saves are the cleric's", function(t)
  local reeve, cleric = t:character { class = "barrow_reeve", level = 5 }, t:character { class = "cleric", level = 5 }
  t:expect(reeve, { xp = cleric.xp, thac0 = cleric.thac0 })
  reeve:save("wands")
  cleric:save("wands")
  local saves = t:events("saving_throw_rolled")
  t:expect(saves[1].required, saves[2].required)
end)

osr.test("the last level is 10", function(t)
  local reeve = t:character { class = "barrow_reeve", level = 9 }
  reeve:gain { xp = 900000 }
  reeve:gain { xp = 900000 }
  t:expect(reeve, { level = 10 })
end)

osr.test("a reeve has leather, a shield and any weapon, and no mail", function(t)
  local reeve = t:character { class = "barrow_reeve", equipped = { "leather", "shield", "sword" }, carried = "chainmail" }
  t:expect(t:send("equip_item", { source = reeve, item = "chainmail" }), { code = "items.equip.armour_not_allowed" })
end)

---@param t Test
---@param who Creature
---@param spells string[]
---@return boolean
local function prays_for(t, who, spells)
  local selections = {}
  for i, spell in ipairs(spells) do selections[i] = { spell_id = spell } end
  t:send("rest", { kind = "night" })
  return t:send("prepare_spells", { source = who, selections = selections }).accepted
end

osr.test("a reeve prays from its own list, with 1 slot at levels 1-2 and 2 after", function(t)
  local novice, warden = t:character { class = "barrow_reeve" }, t:character { class = "barrow_reeve", level = 3 }
  t:expect(prays_for(t, novice, { "cinder_lance" }), true)
  t:expect(prays_for(t, novice, { "detect_magic_c" }), false)
  t:expect(prays_for(t, t:character { class = "barrow_reeve", level = 2 }, { "light_c", "light_c" }), false)
  t:expect(prays_for(t, warden, { "light_c", "cure_light_wounds" }), true)
  t:expect(prays_for(t, warden, { "light_c", "light_c", "light_c" }), false)
end)
