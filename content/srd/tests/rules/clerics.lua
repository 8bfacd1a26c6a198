local hiring, observe = osr.import("hiring"), osr.import("observe")

osr.test("holy_symbol: with none a cleric cannot cast, though a magic-user can", function(t)
  t:rules { holy_symbol = true }
  local cleric = t:character { name = "Odo", class = "cleric", level = 2, gp = 25, spells = "cure_light_wounds" }
  local mage = t:character { class = "magic_user", spells = "shield" }
  local cure = { source = cleric, spell = "cure_light_wounds", target = mage }
  t:expect(t:send("cast_spell", cure), { reason = "Odo has no holy symbol." })
  t:send("cast_spell", { source = mage, spell = "shield" })
  t:send("purchase_equipment", { source = cleric, item = "holy_symbol" })
  t:send("cast_spell", cure)
end)

osr.test("holy_symbol: with none a cleric cannot turn the undead, before a battle or in one", function(t)
  t:rules { holy_symbol = true }
  local cleric = t:character { class = "cleric", hp = 50 }
  t:monster("skeleton", { distance = 100 })
  t:expect(t:send("turn_undead", { source = cleric }), { code = "rule.refused" })
  t:expect(t:round { source = cleric, action = "turn_undead" }, { code = "rule.refused" })
  t:send("grant_item", { source = cleric, item = "holy_symbol" })
  t:round { source = cleric, action = "turn_undead" }
end)

osr.test("holy_symbol: a hired cleric brings one", function(t)
  t:rules { holy_symbol = true }
  local cleric = hiring.hire(t, t:character { gp = 50 }, { class = 14 })
  t:monster("skeleton", { distance = 100 })
  t:expect(t:send("turn_undead", { source = cleric }), { accepted = true })
end)

osr.test("holy_symbol: it is not asked for unless the rule is on", function(t)
  local cleric = t:character { class = "cleric" }
  t:monster("skeleton")
  t:expect(t:send("turn_undead", { source = cleric }), { accepted = true })
end)

osr.test("deity_disfavour: a cleric is at -1 to hit until pardoned, and dispelling does not help", function(t)
  local cleric, fighter = t:character { class = "cleric" }, t:character()
  t:expect(t:send("disfavour", { target = fighter, penalty = "attacks" }), { accepted = false })
  t:expect(t:send("restore_favour", { target = cleric }), { accepted = false })
  t:send("disfavour", { target = cleric, penalty = "attacks" })
  cleric:apply { dispel = true }
  local ogre = t:monster("ogre")
  t:expect(observe.modifier(t, cleric, ogre), -1)
  t:send("restore_favour", { target = cleric })
  t:expect(observe.modifier(t, cleric, ogre), 0)
end)

osr.test("deity_disfavour: a cleric has a spell fewer of each level until pardoned", function(t)
  local cleric = t:character { class = "cleric", level = 4 }
  local cure, bless = { spell_id = "cure_light_wounds" }, { spell_id = "bless" }
  local function prepare(selections) return t:send("prepare_spells", { source = cleric, selections = selections }) end
  t:send("disfavour", { target = cleric, penalty = "spells" })
  t:send("rest", { kind = "night" })
  t:expect(prepare { cure, cure }, { code = "magic.memorize.slots_exceeded" })
  t:expect(prepare { bless }, { code = "magic.memorize.slots_exceeded" })
  prepare { cure }
  t:send("restore_favour", { target = cleric })
  t:send("rest", { kind = "night" })
  prepare { cure, cure, bless }
end)
