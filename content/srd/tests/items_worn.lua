osr.test("a ring of protection helps AC and saves", function(t)
  local ann = t:character { equipped = "ring_of_protection" }
  t:dice { save = 11 }
  t:expect(ann:save("death"), true)
  t:expect(ann, { ac = 8 })
end)

osr.test("a ring of regeneration mends all but burns, while it is worn", function(t)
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

osr.test("a ring of weakness binds, and saps STR after 6 rounds", function(t)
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

for _, id in ipairs { "ring_of_wishes", "sword_plus_1_wishes" } do
  osr.test(id .. " grants only the wishes that it holds", function(t)
    local ann = t:character { name = "Ann", equipped = id }
    t:enter()
    local item = assert(ann:has(id))
    local wishes, use = item.wishes, { source = ann, item = item, args = { wish = "a dry bed" } }
    for _ = 1, wishes do t:send("use_item", use) end
    t:expect_event("narrated", { text = "Ann wishes: a dry bed" }, wishes)
    t:expect(t:send("use_item", use), { code = "items.use.no_effect" })
  end)
end

osr.test("a displacer cloak spoils blows and helps against spells", function(t)
  local ann = t:character { hp = 50, equipped = "displacer_cloak" }
  t:monster("ogre"):attack(ann)
  t:expect_event("attack_rolled", { modifier = -2 })
  t:dice { save = { 14, 11 } }
  t:expect({ ann:save("spells"), ann:save("death") }, { true, false })
end)

osr.test("gauntlets of ogre power give STR 18", function(t)
  t:expect(t:character { str = 6, equipped = "gauntlets_of_ogre_power" }, { str = 18 })
end)

osr.test("a girdle of giant strength fights as a hill giant", function(t)
  t:rules { variable_weapon_damage = true }
  local ann = t:character { equipped = { "sword", "girdle_of_giant_strength" } }
  local ogre = t:monster("ogre", { hp = 20 })
  t:dice { attack = 7, damage = 5 }
  ann:attack(ogre)
  t:expect(ogre, { hp = 10 })
end)

osr.test("a ring of spell storing lets anyone release a spell once", function(t)
  local ann = t:character { equipped = "ring_of_spell_storing" }
  local ring = assert(ann:has("ring"))
  ring:inscribe("shield")
  t:enter()
  t:send("use_item", { source = ann, item = ring })
  t:expect(ann, { ac = 4 })
  t:expect(t:send("use_item", { source = ann, item = ring }), { code = "items.scroll.spent" })
end)

osr.test("a ring of weakness saps one who starts the game in it", function(t)
  local ann = t:character { equipped = "ring_of_weakness" }
  game:pass_time("6 rounds")
  t:expect(ann, { str = 3 })
end)
