osr.test("ring_of_protection: a ring of protection helps AC and saves", function(t)
  local ann = t:character { equipped = "ring_of_protection" }
  t:dice { save = 11 }
  t:expect(ann:save("death"), true)
  t:expect(ann, { ac = 8 })
end)

osr.test("ring_of_regeneration: a ring of regeneration mends all but burns, while it is worn", function(t)
  local ann = t:character { hp = 20, equipped = "ring_of_regeneration" }
  ann:damage(5)
  ann:damage(3, { type = "fire" })
  game:pass_time("2 rounds")
  t:expect(ann, { hp = 14 })
  game:pass_time("1 turn")
  t:expect(ann, { hp = 17 })
  t:send("unequip_item", { source = ann, item = ann:has("ring") })
  ann:damage(5)
  game:pass_time("1 turn")
  t:expect(ann, { hp = 12 })
end)

osr.test("ring_of_weakness: a ring of weakness binds, and saps STR after 6 rounds", function(t)
  local ann = t:character { str = 16, carried = "ring_of_weakness" }
  local ring = { source = ann, item = ann:has("ring") }
  t:send("equip_item", ring)
  t:expect(t:send("unequip_item", ring), { accepted = false })
  game:pass_time("5 rounds")
  t:expect(ann, { str = 16 })
  game:pass_time("1 round")
  t:expect(ann, { str = 3 })
  ann:cure("curse")
  t:expect(ann, { str = 16 })
  t:expect(t:send("unequip_item", ring), { accepted = true })
end)

osr.test("ring_of_weakness: a ring of weakness saps one who starts the game in it", function(t)
  local ann = t:character { equipped = "ring_of_weakness" }
  game:pass_time("6 rounds")
  t:expect(ann, { str = 3 })
end)

osr.test("displacer_cloak: a displacer cloak spoils blows and helps against spells", function(t)
  local ann = t:character { hp = 50, equipped = "displacer_cloak" }
  t:monster("ogre"):attack(ann)
  t:expect_event("attack_rolled", { modifier = -2 })
  t:dice { save = { 14, 11 } }
  t:expect({ ann:save("spells"), ann:save("death") }, { true, false })
end)

osr.test("gauntlets_of_ogre_power: gauntlets of ogre power give STR 18", function(t)
  t:expect(t:character { str = 6, equipped = "gauntlets_of_ogre_power" }, { str = 18 })
end)

osr.test("girdle_of_giant_strength: a girdle of giant strength fights as a hill giant", function(t)
  t:rules { variable_weapon_damage = true }
  local ann = t:character { equipped = { "sword", "girdle_of_giant_strength" } }
  local ogre = t:monster("ogre", { hp = 20 })
  t:dice { attack = 7, damage = 5 }
  ann:attack(ogre)
  t:expect(ogre, { hp = 10 })
end)

osr.test("ring_of_spell_storing: a ring of spell storing lets anyone release a spell once", function(t)
  local ann = t:character { equipped = "ring_of_spell_storing" }
  local ring = assert(ann:has("ring"))
  ring:inscribe("shield")
  t:enter()
  t:send("use_item", { source = ann, item = ring })
  t:expect(ann, { ac = 4 })
  t:expect(t:send("use_item", { source = ann, item = ring }), { code = "items.scroll.spent" })
end)

for _, id in ipairs { "ring_of_wishes", "sword_plus_1_wishes" } do
  osr.test(id .. ": grants only the wishes that it holds", function(t)
    local ann = t:character { name = "Ann", equipped = id }
    t:enter()
    local item = assert(ann:has(id))
    local wishes, use = item.wishes, { source = ann, item = item, args = { wish = "a dry bed" } }
    for _ = 1, wishes do
      t:answer(true)
      t:send("use_item", use)
    end
    t:expect_event("narrated", { text = "Ann wishes: a dry bed" }, wishes)
    t:expect(t:send("use_item", use), { code = "items.use.no_effect" })
  end)
end

osr.test("ring_of_regeneration: two rings last through 28 days", function(t)
  local ann = t:character { hp = 20, equipped = { "ring_of_regeneration", "ring_of_regeneration" } }
  ann:damage(9)
  game:pass_time("28 days")
  t:expect(ann, { hp = 20 })
end)

osr.test("ring_of_spell_storing: a spent spell can be cast back into it", function(t)
  local ann, mab = t:character { equipped = "ring_of_spell_storing" }, t:character { class = "magic_user", spells = "shield" }
  local ring, refill = assert(ann:has("ring")), { source = ann, action = "ring_of_spell_storing" }
  ring:inscribe("shield")
  t:enter()
  t:expect(t:send("take_action", refill), { accepted = false })
  t:send("use_item", { source = ann, item = ring })
  t:send("take_action", refill)
  t:expect({ ring.spells, #mab.memorized }, { { "shield" }, 0 })
end)

osr.test("ring_of_protection_5_radius: guards the wearer's neighbour", function(t)
  local ann, bo, cy = t:character { equipped = "ring_of_protection_5_radius" }, t:character(), t:character()
  t:monster("ogre", { distance = 100 })
  t:dice { save = { 11, 11 } }
  t:expect({ ann.ac, bo.ac, cy.ac, bo:save("death"), cy:save("death") }, { 8, 8, 9, true, false })
end)

osr.test("ring_of_spell_turning: throws a spell back while it has charges", function(t)
  local ann = t:character { hp = 50, equipped = "ring_of_spell_turning" }
  local ring, ogre = assert(ann:has("ring")), t:monster("ogre", { hp = 30 })
  ring:spend("charges", ring.charges - 1)
  t:dice { damage = { 3, 3 } }
  ogre:cast("magic_missile", { level = 1, targets = { ann } })
  t:expect({ ann.hp, ogre.hp }, { 50, 26 })
  ogre:cast("magic_missile", { level = 1, targets = { ann } })
  t:expect({ ann.hp, ogre.hp }, { 46, 26 })
end)

osr.test("ring_of_delusion: passes for another, and does nothing", function(t)
  local ann = t:character { equipped = "ring_of_delusion" }
  assert(ann:has("ring")):identify()
  t:expect({ t:shows("Ring of "), t:shows("delusion"), ann.ac }, { true, false, 9 })
end)

osr.test("helm_of_alignment_changing: converts and binds until the curse is lifted", function(t)
  local ann = t:character { alignment = "lawful", carried = "helm_of_alignment_changing" }
  local helm = { source = ann, item = ann:has("helm_of_alignment_changing") }
  t:send("equip_item", helm)
  t:expect(ann:is("lawful"), false)
  t:expect(t:send("unequip_item", helm), { code = "items.curse.stuck" })
  ann:cure("curse")
  t:send("unequip_item", helm)
  t:expect(ann, { alignment = "lawful" })
end)

osr.test("elven_cloak_and_boots: goes unnoticed until the wearer attacks", function(t)
  local ann = t:character { hp = 50, equipped = { "sword", "elven_cloak_and_boots" } }
  local ogre = t:monster("ogre", { hp = 60 })
  t:round()
  t:expect_event("attack_rolled", { attacker_id = ogre }, 0)
  t:expect_event("dice_rolled", { expression = "1d6", total = 2 })
  t:expect(ann:check("move_silently"), true)
  t:round { source = ann, target = ogre }
  t:expect_event("attack_rolled", { attacker_id = ogre }, 1)
end)

osr.test("scarab_of_protection: cancels curses and the finger of death while it has charges", function(t)
  local ann = t:character { equipped = "scarab_of_protection", carried = "ring_of_weakness" }
  local scarab = assert(ann:has("scarab_of_protection"))
  local charges = scarab.charges
  t:send("equip_item", { source = ann, item = ann:has("ring") })
  t:expect({ assert(ann:has("ring")).stuck, scarab.charges }, { false, charges - 1 })
  local ogre = t:monster("ogre")
  ogre:cast("raise_dead", { reversed = true, targets = { ann } })
  t:expect({ ann.alive, scarab.charges }, { true, charges - 2 })
  scarab:spend("charges", scarab.charges)
  ann:attach { tags = "curse" }
  t:expect(ann:is("curse"), true)
end)

osr.test("scarab_of_protection: cancels a curse that is laid on", function(t)
  local ann = t:character { carried = "scarab_of_protection" }
  t:dice { save = 1 }
  t:monster("ogre"):cast("remove_curse_c", { reversed = true, targets = { ann } })
  t:expect(ann:is("curse"), false)
end)
